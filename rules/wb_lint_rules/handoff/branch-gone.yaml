summary: A handoff's branch is gone, or does not hold its commit
subject: handoff
level: note
let:
  fate: if(branch.exists, 'does not hold the commit that the handoff names', 'is gone from this clone and its remotes')
when: is_readable && !is_foreign && branch != null
assert: history_gap != null || (branch.exists && is_commit_on_branch != false)
at: branch
message: The branch "{branch.name}" {fate}, so the work may have been merged or dropped
cause: The branch "{branch.name}" {fate}, and several handoffs name it
help: Find out where the work went before you resume. Then update the handoff, or archive it.
blind_spots:
  - shared: this-clone
  - Only the first branch that the handoff names is looked up.
examples:
  fails:
    - files: {HANDOFF.md: "Branch: `fix/empty-rows`\n\nNext: skip empty rows.\n"}
      git: true
  passes:
    - files: {HANDOFF.md: "Branch: main (clean)\n\nNext: skip empty rows.\n"}
      git: true
    - files: {HANDOFF.md: "Branch: unknown\n\nNext: skip empty rows.\n"}
      git: true
