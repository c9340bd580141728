summary: The working tree holds changes that a handoff's commit lacks
subject: handoff
level: warning
opt_in: true
when: is_readable && !is_foreign
assert: "!uncommitted"
message: The working tree has uncommitted changes to {uncommitted}, and nothing shows that the handoff describes them
help: |
  Look at `git status`. Stash the changes, or commit them and name that commit in the handoff.

  `wb-lint resume` runs this rule. A handoff may itself be uncommitted, and then so may its evidence.
blind_spots:
  - Edits inside a submodule, and to a file that git ignores or is told to assume unchanged, are not seen.
  - No git filter is run, so a Git LFS file that was only touched counts as changed until `git status` has seen it.
examples:
  fails:
    - files: {importer.py: "old\n", HANDOFF.md: "Commit: {{commit}}\n\nNext: skip empty rows.\n"}
      uncommitted: {importer.py: "new\n"}
      says: importer.py
  passes:
    - git: true
      files: {importer.py: "old\n"}
      uncommitted: {HANDOFF.md: "Next: skip empty rows.\n"}
