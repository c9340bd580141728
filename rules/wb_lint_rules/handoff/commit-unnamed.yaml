summary: A handoff names no commit to check it against
subject: handoff
level: warning
opt_in: true
let:
  names_one: length(parts[?name == 'revision' && state == 'present']) > `0` && (length(commits) > `0` || format != 'gsd')
  is_committed_by_its_tool: starts_with(format, 'gsd') && is_committed
when: is_readable && has_substance && format != 'task-pipeline'
assert: names_one || is_committed_by_its_tool
message: The handoff does not name the commit that it was written at, so nothing shows that it describes this checkout
help: |
  Compare it with `git log`. If it still holds, add a line "Commit: ID" at its top, with the id from `git rev-parse HEAD`.

  `wb-lint resume` runs this rule. A task-pipeline packet needs no commit, since it pins its files by digest.
  Nor does a committed handoff of Get Shit Done: that tool commits it with the work, and so its own commit dates it.
blind_spots:
  - An id is read only after a word such as "commit" or "HEAD", or in a section on the source revision.
examples:
  fails:
    - files: {HANDOFF.md: "Branch: main\n\nNext: skip empty rows.\n"}
  passes:
    - git: true
      files: {.planning/HANDOFF.json: '{"phase_name": "csv-import", "next_action": "Skip blank lines."}'}
    - files: {HANDOFF.md: "Commit: {{commit}}\n\nNext: skip empty rows.\n"}
