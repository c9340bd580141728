# Handoffs that tools write as JSON or YAML: the keys that hold each part. Any other key is read as a label would be.
gsd:
  parts:
    objective: [phase_name]
    scope: [phase_dir]
    completed: [completed_tasks]
    open: [remaining_tasks, blockers]
    prerequisites: [human_actions_pending]
    next: [next_action]
    bookkeeping: [task, uncommitted_files]

continuous-claude:
  parts:
    completed: [done_this_session]
    open: [next, blockers, questions]
    next: [now]
    other: [worked, test, files]

task-pipeline:
  parts:
    objective: [intent]
    scope: [module, source_scope]
    decisions: [decision_refs]
    prerequisites: [inputs, dependencies]
    next: [intent]
    bookkeeping: [parent_id, budgets]
  # Its schema has no place for these.
  cannot_hold: [revision, completed, failed, open]
