summary: A handoff holds only placeholders
subject: handoff
level: warning
assert: sum(sections[].words) > `0`
message: The handoff holds nothing but placeholders and empty sections
help: Say what was done, where the work stands and what comes next.
blind_spots: [Whether what it says is true is not judged.]
examples:
  fails:
    - files: {HANDOFF.md: "# Handoff\n## Goal\n[Your goal]\n"}
  passes:
    - files: {HANDOFF.md: "# Handoff\n## Goal\nMake the importer accept empty rows.\n"}
