summary: A name has characters that a host or the specification does not allow
subject: definition
level: error
assert: name_mismatch == null
at: name_mismatch
cases:
  - {if: name_mismatch.reaction.fails_on == 'some', level: warning}
  - {if: name_mismatch.reaction.fails_on == 'none', level: note}
message: 'The name "{name_mismatch.found}" is not one that {name_mismatch.wanted}: {name_mismatch.reaction.effect}'
cause: 'Names in "{collection}" have a form that is not allowed: {name_mismatch.reaction.effect_on_all}'
identity: name
help: Use lower-case letters, digits and hyphens, as in `release-notes`. A skill's name is also that of its folder.
blind_spots:
  - Names that a host reserves for itself are not known.
  - shared: hosts-in-use
examples:
  fails:
    - level: note
      files:
        skills/tidy/SKILL.md: "---\nname: Tidy Imports\ndescription: Tidies.\n---\n"
    - level: error
      files:
        .claude/agents/tidy.md: "---\nname: team:tidy\ndescription: Tidies.\n---\n"
    - level: error
      files:
        .github/skills/tidy/SKILL.md: "---\nname: Tidy (imports)\ndescription: Tidies.\n---\n"
  passes:
    - files:
        skills/3d-print/SKILL.md: "---\nname: 3d-print\ndescription: Tidies.\n---\n"
