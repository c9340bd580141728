summary: A handoff names no commit to check it against
subject: handoff
level: warning
opt_in: true
when: is_readable && has_substance && format != 'task-pipeline'
assert: length(parts[?name == 'revision' && state == 'present']) > `0` && length(commits) > `0`
message: The handoff does not name the commit that it was written at, so nothing shows that it describes this checkout
help: |
  Compare it with `git log`. If it still holds, add a line "Commit: ID" at its top, with the id from `git rev-parse HEAD`.

  `wb-lint resume` runs this rule. A task-pipeline packet needs no commit, since it pins its files by digest.
blind_spots:
  - An id is read only after a word such as "commit" or "HEAD", or in a section on the source revision.
examples:
  fails:
    - files: {HANDOFF.md: "Branch: main\n\nNext: skip empty rows.\n"}
  passes:
    - files: {HANDOFF.md: "Commit: {{commit}}\n\nNext: skip empty rows.\n"}
