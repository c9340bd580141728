# The rules that `wb-lint resume` runs, whatever level a policy gives them. Any finding refuses the handoff.

# A handoff that fails one of these is not worth reconciling, so nothing else is reported.
first: [handoff/file-syntax, handoff/placeholders-only, handoff/wrong-repository]

# In the order in which to reconcile them. One of these that does not run refuses the handoff too.
required:
  - handoff/superseded
  - handoff/wrong-checkout
  - handoff/commit-unnamed
  - handoff/commit-missing
  - handoff/stale
  - handoff/uncommitted-changes
  - handoff/link-broken
  - handoff/link-out-of-reach
  - handoff/packet-invalid
  - handoff/packet-outdated
  - handoff/packet-pins-nothing
  - handoff/evidence-changed
  - handoff/next-task-missing
  - eval/digest-differs
  - eval/changed-since-commit
  - eval/checksum-differs

# The receipts that the handoff links are judged by these packs as well. Only an error refuses it.
receipt_packs: [eval]
