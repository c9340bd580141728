summary: A handoff does not parse
subject: handoff
level: error
let:
  is_parsed_by_a_tool: format == 'gsd' || format == 'task-pipeline'
assert: problem == null
at: problem
message: "The handoff does not parse: {problem.message}"
cases:
  - {if: is_readable, level: note}
  - {if: "!is_parsed_by_a_tool", level: warning}
help: |
  Mend the syntax, and save the file as UTF-8.

  Broken frontmatter or a stray byte is only a note, since the Markdown is still read, by an agent and by the other rules.
blind_spots: [Only the first syntax error is reported.]
examples:
  fails:
    - files: {.planning/HANDOFF.json: '{"version": "1.0", "next_action": "Skip empty rows",}'}
      level: error
    - files: {HANDOFF.md: "---\ntopic: importer: empty rows\n---\nNext: skip empty rows in the importer.\n"}
      level: note
  passes:
    - about: a rule at the top is no frontmatter
      files: {HANDOFF.md: "---\n\nNext: skip empty rows in the importer.\n"}
