summary: A handoff names no next task
subject: handoff
level: warning
when: sum(sections[].words) > `0`
assert: length(sections[?matches(title, '(?i)next') && words > `0`]) > `0`
message: The handoff does not say what to do next
help: Add a "Next step" section with one exact task.
blind_spots: [A next task under an unusual heading is not seen.]
examples:
  fails:
    - files: {HANDOFF.md: "# Handoff\n## Goal\nMake the importer accept empty rows.\n"}
  passes:
    - files: {HANDOFF.md: "# Handoff\n## Next step\nSkip empty rows in `read_rows()`.\n"}
