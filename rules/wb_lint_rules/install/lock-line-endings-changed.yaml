summary: Installed skills match skills-lock.json only with other line endings
subject: skills-lock
level: note
let:
  converted: skills[?only_line_ends_differ]
forbid: converted[:1]
not_run: unique(skills[?state != 'changed'].reason)
identity: converted[].actual[]
message: >-
  Only line endings keep the lock's hash from matching {converted[].name}, so the text is unedited but the lock cannot
  confirm that
help: |
  Commit the skills' folders, since the skills CLI replaces them. Then add the skills again with git's `core.autocrlf`
  off.

  The CLI hashes a fresh clone of the source. On Windows that clone often has CRLF, which git then commits as LF.
blind_spots: ["A skill whose source mixes both endings is reported as changed, by install/lock-skill-changed."]
examples:
  given: {skills-lock.json: "{\"skills\": {\"tidy\": {\"computedHash\": \"{{text-sha256:SKILL.mdSort.\r\n}}\"}}}"}
  fails:
    - files: {.agents/skills/tidy/SKILL.md: "Sort.\n"}
  passes:
    - files: {.agents/skills/tidy/SKILL.md: "Sort.\r\n"}
    - about: an edit is another fault
      files: {.agents/skills/tidy/SKILL.md: "Shuffle.\n"}
