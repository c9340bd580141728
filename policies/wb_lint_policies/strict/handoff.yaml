rules:
  handoff/placeholders-only: error
  handoff/next-task-missing: error
  handoff/part-missing: error
  handoff/several-next-tasks: warning
  handoff/receipt-missing: warning
  handoff/failure-reason-missing: warning
  handoff/moving-link: warning
  handoff/grants-authority: warning
