summary: The frontmatter has a key twice
subject: definition
level: error
forbid: repeated_keys
cases:
  - {if: item.reaction.fails_on == 'some', level: warning}
  - {if: item.reaction.fails_on == 'none', level: note}
message: 'The key "{item.key}" is given twice: {item.reaction.effect}'
cause: 'Files in "{collection}" give "{item.key}" twice: {item.reaction.effect_on_all}'
identity: item.key
help: |
  Merge the two values under one key.

  A host that loads the file keeps the last value and drops the first without a word.
blind_spots:
  - Keys that differ only in letter case are different keys to YAML.
  - shared: hosts-in-use
examples:
  fails:
    - level: error
      files:
        .codex/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\ndescription: Sorts.\n---\n"
  passes:
    - files:
        .codex/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nmetadata:\n  name: Tidy\n---\n"
