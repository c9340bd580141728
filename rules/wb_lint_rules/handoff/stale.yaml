summary: The work has moved past a handoff
subject: handoff
level: note
let:
  branch_is_gone: branch != null && !(branch.exists)  # handoff/branch-gone reports that.
when: is_readable && has_substance && !is_foreign && format != 'task-pipeline'
assert: "!changed_since || branch_is_gone"
at: commits[?role == 'source'] | [0]
message: Commits after the state that the handoff describes have changed {changed_since}, so its next task may be done already
identity: "`[]`"
help: |
  Compare the handoff with `git log` before you resume. Then update it, or archive it.

  Commits that touch only handoffs, or the evidence that they link, do not count.
blind_spots:
  - Any later commit counts, whether or not it concerns the handoff's work; uncommitted changes do not.
  - A handoff that names no commit is dated by its last change.
examples:
  fails:
    - earlier: {importer.py: "old\n"}
      files: {importer.py: "new\n", HANDOFF.md: "Commit: {{commit}}\n\nNext: skip empty rows.\n"}
  not_run:
    - about: outside git
      files: {HANDOFF.md: "Commit: 4be91c07d2\n\nNext: skip empty rows.\n"}
  passes:
    - about: only the handoff was committed since
      files: {importer.py: "new\n", HANDOFF.md: "Commit: {{commit}}\n\nNext: skip empty rows.\n"}
