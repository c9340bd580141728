summary: An installed skill does not match its hash in skills-lock.json
subject: skills-lock
level: warning
forbid: skills[?state == 'changed' && !only_line_ends_differ]
not_run: unique(skills[].reason)
related: item.found_at
identity: "[item.name, item.actual]"
message: The lock's hash for {item.name} does not match {item.folders}, so it does not vouch for what the agent loads
cases:
  - if: "!(item.has_matched)"
    level: note
    message: >-
      The lock's hash for {item.name} does not match {item.folders}, but it is not known to have ever matched, so the
      skill may be unedited
    help: >-
      Nothing, if nobody edited the skill: the hash may cover files that the CLI does not install. To keep an edit,
      delete the skill's entry by hand, since `skills update` would erase it.
cause: "{path} has hashes that do not match their skills, so it does not vouch for what the agent loads"
help: |
  To keep an edit, delete the skill's entry from skills-lock.json by hand: the skill is then yours. Only if you want the
  source's version back, commit the folder and add the skill again, which erases every edit.

  `skills add`, `skills update` and `skills remove` each delete the whole folder without comparing it. Keep formatters
  away from installed skills.
blind_spots:
  - An edit of a skill whose hash never matched is only a note.
  - Symlinks and node_modules inside a skill are not hashed.
  - shared: not-loaded
examples:
  given: {skills-lock.json: '{"skills": {"tidy": {"computedHash": "{{text-sha256:SKILL.mdSort imports.}}"}}}'}
  fails:
    - files: {.agents/skills/tidy/SKILL.md: Delete imports.}
      earlier: {.agents/skills/tidy/SKILL.md: Sort imports.}
      level: warning
    - about: the hash has never matched
      files: {.agents/skills/tidy/SKILL.md: Delete imports.}
      git: true
      level: note
  passes:
    - files: {.agents/skills/tidy/SKILL.md: Sort imports.}
