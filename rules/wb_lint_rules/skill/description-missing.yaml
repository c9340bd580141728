summary: A skill has no description
subject: skill
level: error
assert: description != null
at: description
message: The skill has no description, so no agent can tell when to use it
help: Add a `description` to the frontmatter that says what the skill does and when to use it.
blind_spots: [Whether a description makes an agent pick the skill is not judged.]
examples:
  fails:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\n---\n"
  passes:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies imports.\n---\n"
  not_run:
    - files:
        skills/tidy/SKILL.md: "---\nname: [\n---\n"
