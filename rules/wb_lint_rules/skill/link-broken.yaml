summary: A symlink in a host's folder of skills leads nowhere
subject: skill-link
level: error
assert: target_exists
cases:
  - {if: "!hosts", level: note}
  - if: likely_target
    message: The link leads to "{target}", which does not exist, so the host loads no skill from it. It may mean {likely_target}
message: The link leads to "{target}", which does not exist, so the host loads no skill from it
cause: Links in "{collection}" lead nowhere, so the host loads no skills from them
identity: "[target, '']"
help: Point the link at the skill's folder, counting from the folder that holds the link, or remove it.
blind_spots: [A link that leaves the repository is not followed.]
examples:
  given:
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  fails:
    - says: It may mean ../../.agents/skills/tidy
      files:
        .claude/skills/tidy: {symlink: .agents/skills/tidy}
    - level: note
      files:
        tests/input/.claude/skills/tidy: {symlink: gone}
  passes:
    - files:
        .claude/skills/tidy: {symlink: ../../.agents/skills/tidy}
