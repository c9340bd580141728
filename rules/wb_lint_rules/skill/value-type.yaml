summary: A frontmatter value has the wrong type
subject: definition
level: error
forbid: mismatches
cases:
  - {if: item.reaction.fails_on == 'some', level: warning}
  - {if: item.reaction.fails_on == 'none', level: note}
message: '"{item.key}" should be {item.wanted}, but is {item.found}: {item.reaction.effect}'
cause: 'In "{collection}", "{item.key}" should be {item.wanted}: {item.reaction.effect_on_all}'
identity: item.key
help: Write the value in the form that the message names. Quotes make text of a number or of a value in brackets.
blind_spots:
  - The names of models are not checked, and those of tools only for Gemini CLI.
  - shared: hosts-in-use
examples:
  fails:
    - level: warning
      files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\neffort: extreme\n---\n"
    - level: error
      files:
        .gemini/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\ntools: read_file, glob\n---\n"
    - level: note
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nmetadata: {version: 2}\n---\n"
  passes:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: No\nbackground: no\nallowed-tools: [Read]\n---\n"
