summary: A receipt gives one key twice
subject: eval-receipt
level: error
forbid: duplicate_keys[:5]
message: The key "{item.key}" is given twice, so a reviewer may read one value and a tool the other
help: Keep the value that the run gave, and remove the other.
blind_spots: [Only the first five repeated keys are shown.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: FAIL
          outcome: PASS
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
