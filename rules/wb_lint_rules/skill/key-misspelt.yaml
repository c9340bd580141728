summary: A frontmatter key is nearly one that hosts read
subject: definition
level: warning
forbid: unknown_keys[?meant && reaction.fails_on == 'none']
where: "!contains(absent_keys[].key, item.meant)"
cases:
  - {if: "!(item.meant_has_effect)", level: note}
message: 'No host reads the key "{item.key}", so it has no effect; the key is "{item.meant}"'
cause: 'No host reads the key "{item.key}" of files in "{collection}"; the key is "{item.meant}"'
help: |
  Rename the key.

  Hosts ignore a key that they do not know. A misspelt `disable-model-invocation` lets the model start the skill, and
  a subagent with `allowed-tools` in place of `tools` gets every tool.
blind_spots: [A key that is more than a slip away from a known one is taken for the author's own.]
examples:
  fails:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\ndisable_model_invocation: true\n---\n"
    - about: The key asks for what the host does anyway.
      level: note
      files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nuser_invocable: true\n---\n"
    - level: note
      files:
        .claude/commands/tidy.md: "---\ndescription: Tidies.\nuser_invocable: true\n---\n"
    - about: The key is empty.
      level: note
      files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\ntools: []\n---\n"
    - says: '"allowed-tools"'
      level: warning
      files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\ntools: Bash(python sort.py)\n---\n"
    - says: '"tools"'
      files:
        .claude/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nallowed-tools: Read\n---\n"
  passes:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nversion: 2\nagents: [a]\n---\n"
