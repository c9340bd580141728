summary: A PASS leaves out tasks of its taskset
subject: eval-receipt
level: warning
when: stated == 'PASS' && outcome == 'PASS' && !is_history
assert: "!tasks_without_a_case"
at: data.cases
message: This receipt says PASS for {data.taskset.path}, and has no case for {tasks_without_a_case}
help: Run the whole taskset, or leave those tasks out by name with `wb-lint receipt --exclude ID=REASON`.
blind_spots:
  - Tasks are compared only where the taskset lists entries with an `id`, or has a folder for each case, and the cases have those names.
examples:
  given: {tasks.json: '[{"id": "a"}, {"id": "b"}]'}
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          taskset: {path: tasks.json, sha256: "{{sha256:tasks.json}}"}
      says: no case for b
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          taskset: {path: tasks.json, sha256: "{{sha256:tasks.json}}"}
          excluded: [{id: b, reason: needs Windows}]
    - about: cases are named otherwise
      files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: test_all, outcome: PASS}]
          taskset: {path: tasks.json, sha256: "{{sha256:tasks.json}}"}
