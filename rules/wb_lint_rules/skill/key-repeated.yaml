summary: The frontmatter has a key twice
subject: definition
level: error
level_from: reactions.duplicate_key.level
forbid: duplicate_keys
message: 'The key "{item.key}" is given twice: {reactions.duplicate_key.effect}'
identity: item.key
help: |
  Keep one of the two.

  A host that loads the file keeps the last value and drops the first without a word.
blind_spots: [Keys that differ only in letter case are different keys to YAML.]
examples:
  fails:
    - level: error
      files:
        .codex/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\ndescription: Sorts.\n---\n"
  passes:
    - files:
        .codex/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nmetadata:\n  name: Tidy\n---\n"
