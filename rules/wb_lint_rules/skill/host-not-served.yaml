summary: A configured host does not read the folder that a skill is in
subject: skill
level: warning
forbid: unserved_hosts
message: The configuration lists {item}, which does not read .agents/skills and so does not load this skill
cause: The configuration lists {item}, which does not read {collection} and so does not load these skills
help: Link the skill into the host's own folder, as with `ln -s ../../.agents/skills/NAME .claude/skills/NAME`.
blind_spots: [A set-up script that links or copies the skill later is not seen.]
examples:
  given:
    .wb-lint.yaml: "hosts: [claude-code, codex]\n"
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  fails:
    - files: {}
  passes:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
