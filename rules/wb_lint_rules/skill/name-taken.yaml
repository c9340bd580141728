summary: One host loads two different skills or subagents of one name
subject: definition
level: warning
let:
  readers: if(item.hosts && length(item.hosts) < `5`, in_words(item.hosts), 'a host that reads both')
forbid: clashes
at: name
related: item
cases:
  - {if: "!(item.hosts)", level: note}
  - if: join(',', item.hosts) == 'Cursor' && !starts_with(item.other, collection)
    level: note
    blind_spots: [Cursor was not measured. It may always prefer the skill in its own folder.]
message: The name "{item.name}" is also that of {item.other}, whose text differs, so {readers} may use either one for it
cause: Files in "{collection}" have the names of others whose text differs, so {readers} may use either one
identity: "[item.name, item.other]"
help: |
  Give each its own name. If they are meant to be one skill, merge the differences into one copy first; then link to
  that, or keep the copies identical.
blind_spots:
  - Skills in a user's home folder, and those of other plugins and repositories, are not seen.
  - Two skills count as the same if their SKILL.md files are; what they bundle is not compared.
examples:
  given:
    .gemini/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies imports.\n---\n"
  fails:
    - files:
        .gemini/skills/tidy-css/SKILL.md: "---\nname: tidy\ndescription: Tidies styles.\n---\n"
    - level: warning
      files:
        .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies styles.\n---\n"
  passes:
    - about: An identical copy, and a skill that only another host loads.
      files:
        .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies imports.\n---\n"
        web/.claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies styles.\n---\n"
    - about: The copies differ only in a key that no host reads.
      files:
        .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nSort.\n"
        .cursor/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\norigin: kit\n---\nSort.\n"
        .gemini/skills/tidy/SKILL.md: null
