summary: skills-lock.json lists a skill that is not installed
subject: skills-lock
level: warning
let:
  absent: skills[?state == 'missing']
forbid: absent[:1]
not_run: unique(skills[?state == 'unknown'].reason)
related: absent[1:].at
identity: absent[].name
message: >-
  The lock lists {absent[].name}, which no agent's skills folder here holds, so a fresh checkout does not have what the
  lock promises
help: |
  Add each missing skill by name, with `skills add SOURCE --skill NAME`, or delete its entry. If skills are restored
  from the lock and not committed, add their folder to .gitignore.

  Restoring from the whole lock also replaces the skills that are there, and erases any edit in them.
blind_spots: [Skills in the home folder are not seen., A skill that was installed under another name is not found.]
examples:
  given: {skills-lock.json: '{"skills": {"Tidy Up": {"sourceType": "github"}}}'}
  fails:
    - files: {}
  passes:
    - files: {.cursor/skills/tidy-up/SKILL.md: text}
  not_run:
    - files: {.gitignore: .agents/}
