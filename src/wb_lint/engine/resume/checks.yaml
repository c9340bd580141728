# The rules that `wb-lint resume` runs, whatever level a policy gives them. Any finding refuses the handoff.

# A handoff that fails one of these is not worth reconciling, so nothing else is reported.
first: [handoff/file-syntax, handoff/placeholders-only, handoff/wrong-repository]

# A check that does not run refuses it too.
required:
  - handoff/superseded
  - handoff/commit-unnamed
  - handoff/commit-missing
  - handoff/wrong-checkout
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
