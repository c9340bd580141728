summary: The frontmatter has a key twice
subject: definition
level: error
forbid: duplicate_keys
cases:
  - {if: reactions.duplicate_key.fails_on == 'some', level: warning}
  - {if: reactions.duplicate_key.fails_on == 'none', level: note}
message: 'The key "{item.key}" is given twice: {reactions.duplicate_key.effect}'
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
