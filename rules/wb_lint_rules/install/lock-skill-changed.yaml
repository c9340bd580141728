summary: An installed skill does not match its hash in skills-lock.json
subject: skills-lock
level: warning
level_from: if(item.has_matched, null, 'note')
forbid: skills[?state == 'changed' && !only_line_ends_differ]
not_run: unique(skills[].reason)
related: item.found_at
identity: "[item.name, item.actual]"
message: The lock's hash for {item.name} does not match {item.folders}, so it does not vouch for what the agent loads
help: |
  To keep an edit, delete the skill's entry from skills-lock.json by hand: the skill is then yours. Only if you want the
  source's version back, commit the folder and add the skill again, which erases every edit.

  `skills add`, `skills update` and `skills remove` each delete the whole folder without comparing it. Keep formatters
  away from installed skills. A hash that has never matched needs no action, and adding the skill again may not mend it.
blind_spots:
  - >-
    A mismatch does not prove an edit. The hash covers the source folder, and the installer leaves out metadata.json,
    __pycache__ and __pypackages__.
  - Symlinks and node_modules inside a skill are not hashed.
  - A hash that matches does not show that the source is trustworthy, or that the agent has loaded this copy.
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
