summary: A skill, subagent or command lacks a key that a host requires
subject: definition
level: error
forbid: absent_keys
where: kind != 'skill' || item.key != 'description'
cases:
  - {if: item.reaction.fails_on == 'some', level: warning}
  - {if: item.reaction.fails_on == 'none', level: note}
message: 'The {kind} has no "{item.key}": {item.reaction.effect}'
cause: 'Files in "{collection}" have no "{item.key}": {item.reaction.effect_on_all}'
identity: item.key
help: |
  Add the key, or mend its spelling.

  A skill's `name` is that of its folder. A subagent in `.claude/agents` does not take its name from its file.
blind_spots:
  - shared: hosts-in-use
examples:
  fails:
    - level: error
      files:
        .claude/agents/tidy.md: "---\ndescription: Tidies imports.\n---\n"
    - level: warning
      says: Gemini CLI
      files:
        .wb-lint.yaml: "hosts: [codex, gemini]\n"
        skills/tidy/SKILL.md: "---\ndescription: Tidies imports.\n---\n"
    - about: Nothing shows that the repository uses Gemini CLI.
      level: note
      files:
        .codex/config.toml: ""
        .agents/skills/tidy/SKILL.md: "---\ndescription: Tidies imports.\n---\n"
    - files:
        .gemini/commands/tidy.toml: "description = 'Tidies imports.'\n"
  passes:
    - files:
        .github/agents/tidy.agent.md: "---\ndescription: Tidies imports.\n---\n"
        .claude/commands/tidy.md: "---\nmodel: haiku\n---\n"
