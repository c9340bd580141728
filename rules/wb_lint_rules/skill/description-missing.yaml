summary: A skill has no description
subject: skill
level: error
let:
  is_only_started_by_hand: >-
    data."disable-model-invocation" == true && !contains(hosts, 'codex') && !contains(hosts, 'gemini')
  hint: if(contains(unknown_keys[].meant, 'description'), 'A key is a misspelling of "description".', '')
when: has_frontmatter
assert: description != null || contains(mismatches[].key, 'description')
at: description
cases:
  - {if: "!hosts || is_only_started_by_hand", level: note}
message: The skill has no description, so no agent can tell when to use it. {hint}
cause: Skills in "{collection}" have no description, so no agent can tell when to use them
help: |
  Add a `description` to the frontmatter that says what the skill does and when to use it.

  Codex and Gemini CLI do not load a skill without one. Claude Code and Copilot show the start of its body instead.
blind_spots: [Whether a description makes an agent pick the skill is not judged.]
examples:
  fails:
    - level: note
      files:
        .claude/skills/tidy/SKILL.md: "---\ndisable-model-invocation: true\n---\n"
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\n---\n"
    - says: misspelling
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescripton: Tidies imports.\n---\n"
  passes:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: >\n  Tidies imports.\n---\n"
  not_run:
    - files:
        skills/tidy/SKILL.md: "---\nname: \"\n---\n"
