summary: A skill lies among the locked ones and is not in skills-lock.json
subject: skills-lock
level: note
assert: "!unlisted"
at: data.skills
message: The lock does not list {unlisted} in .agents/skills, so nothing records a source or a hash for that
help: >-
  Nothing, if you wrote or edited the skill. If it is a copy from elsewhere, commit it and then add it with the skills
  CLI, which erases any edit in its folder.
blind_spots: [Only .agents/skills is looked at.]
examples:
  given: {.agents/skills/tidy/SKILL.md: text}
  fails:
    - files: {skills-lock.json: '{"version": 1, "skills": {}}'}
  passes:
    - files: {skills-lock.json: '{"skills": {"tidy": {"sourceType": "github"}}}'}
