summary: The frontmatter of a skill, subagent or command does not parse
subject: definition
level: error
assert: problem == null
at: problem
cases:
  - {if: problem_reaction.fails_on == 'some', level: warning}
  - {if: problem_reaction.fails_on == 'none', level: note}
message: "The {kind} does not parse ({problem.message}): {problem_reaction.effect}"
identity: problem.message
help: |
  Mend the syntax at this place. Quote a value that holds `: ` or starts with a sign, and indent its further lines.

  Claude Code loads a skill with such frontmatter and drops every field, `disable-model-invocation` included.
blind_spots:
  - A host may repair a fault that it was not tried with.
  - shared: hosts-in-use
  - shared: first-syntax-error
examples:
  fails:
    - level: error
      files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies imports.\nUse it often.\n---\n"
    - about: Gemini CLI falls back to reading line by line.
      level: warning
      files:
        .wb-lint.yaml: "hosts: [codex, gemini]\n"
        .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: \"Tidies imports.\n---\n"
    - files:
        .gemini/commands/tidy.toml: "prompt = Tidy the imports\n"
  passes:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies imports.\n  Use it often.\n---\n"
