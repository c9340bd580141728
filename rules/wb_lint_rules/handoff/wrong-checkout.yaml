summary: This checkout is not on a handoff's branch, or lacks its commit
subject: handoff
level: warning
opt_in: true
let:
  commit: commits_elsewhere[0]
  here: if(current_branch, join('', ['on "', current_branch || '', '"']), 'detached at another commit')
when: is_readable && !is_foreign
assert: is_on_branch != false && commit == null
at: if(is_on_branch == false, branch, commit)
message: This checkout and the handoff's commit {commit.id} have diverged, so the work that it describes is not all here
cases:
  - if: is_on_branch == false && !(branch.exists)
    message: The handoff is for the branch "{branch.name}", which this clone does not have; this checkout is {here}
    help: Fetch that branch and switch to it. If it was merged or dropped, update the handoff or archive it.
  - if: is_on_branch == false
    message: The handoff is for the branch "{branch.name}", but this checkout is {here}
    help: Switch to that branch. If its work was merged, update the handoff.
  - if: commit.is_ahead
    message: The handoff's commit {commit.id} is {counted(commit.distance, 'commit')} ahead of this checkout, which lacks that work
    help: Pull or merge up to that commit.
  - if: commit.has_same_files
    message: The handoff's commit {commit.id} is not in this checkout's history but has the same files, as after a squash or rebase
    help: Name the commit that replaced it in the handoff.
help: |
  Check that commit out, or merge it. If it was squashed or rebased, name the one that replaced it.

  `wb-lint resume` runs this rule. A head that is detached at the tip of the branch, as in CI, counts as being on it.
blind_spots:
  - shared: this-clone
  - Only the first branch that the handoff names is looked up.
examples:
  fails:
    - git: true
      files: {HANDOFF.md: "Branch: fix/rows\n\nNext: skip empty rows.\n"}
      says: this checkout is on "main"
  passes:
    - files: {HANDOFF.md: "Branch: main\nCommit: {{commit}}\n\nNext: skip empty rows.\n"}
