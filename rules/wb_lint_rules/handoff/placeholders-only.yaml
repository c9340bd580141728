summary: A handoff holds only placeholders, empty sections or a timestamp
subject: handoff
level: warning
when: is_readable
assert: has_substance
message: The handoff holds only placeholders, empty sections and bookkeeping, so the next session learns nothing from it
help: Say what the work is for, what is done and what comes next. Move a blank form to a `templates` folder.
blind_spots:
  - Whether what a handoff says is true or complete is not judged.
  - A form's instructions count as substance unless they are in brackets or comments.
examples:
  fails:
    - files: {HANDOFF.md: "# Handoff\nUpdated: 2026-03-02 09:15\n## Goal\n[Your goal]\n## Next\n- [ ] TBD\n"}
    - files: {HANDOFF.md: "# Handoff\nWork in progress. Made some changes, more to come.\n"}
  passes:
    - files: {HANDOFF.md: "# Handoff\n## Goal\nMake the importer accept empty rows.\n"}
    - about: a template
      files: {templates/HANDOFF.md: "# Handoff\n## Goal\n[Your goal]\n"}
