summary: A handoff names more than one next task
subject: handoff
level: warning
opt_in: true
let:
  tasks: next_tasks[?state == 'concrete']
when: is_readable
assert: length(tasks) < `2` && !(next_tasks[?offers_a_choice])
at: tasks[1] || tasks[0]
message: The handoff names several next tasks, so two sessions may resume in different ways
help: Keep the one to do first, and move the others to the open work.
blind_spots:
  - Several tasks in one sentence or paragraph count as one, and so does a list under an instruction.
examples:
  fails:
    - files: {HANDOFF.md: "## Next\n1. Skip empty rows.\n2. Report bad dates.\n"}
  passes:
    - files: {HANDOFF.md: "## Next\nSkip empty rows.\n"}
    - about: the details of one task
      files: {HANDOFF.md: "## Next\n- Skip empty rows:\n  - in the CSV reader\n  - in the Excel reader\n"}
