summary: A skill's agents/openai.yaml does not parse
subject: skill
level: warning
assert: codex_settings_problem == null
at: codex_settings_problem
cases:
  - {if: "!contains(hosts, 'codex')", level: note}
message: "The skill's settings for Codex do not parse ({codex_settings_problem.message}), so none of them applies"
help: |
  Mend the YAML at this place.

  The file holds `policy.allow_implicit_invocation`, so without it Codex may start the skill unasked.
blind_spots: [The file's keys and values are not checked.]
examples:
  given:
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  fails:
    - files:
        .agents/skills/tidy/agents/openai.yaml: "interface:\n  short_description: Tidy: imports\n"
  passes:
    - files:
        .agents/skills/tidy/agents/openai.yaml: "policy:\n  allow_implicit_invocation: false\n"
