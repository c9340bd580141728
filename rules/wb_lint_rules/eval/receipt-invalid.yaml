summary: An eval receipt breaks its schema
subject: eval-receipt
level: error
forbid: schema_faults
identity: item.problem
cases:
  - if: item.others > `0`
    message: In this receipt, {item.problem} (and in {counted(item.others, 'more case')})
message: In this receipt, {item.problem}
help: Correct that field. `wb-lint schema eval-receipt` prints the schema, and `wb-lint receipt` writes a valid file.
blind_spots: [A field that is filled in need not be true.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          baseline: {commit: main}
      says: a full commit id
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          cases: [{id: a, outcome: ok}, {id: b, outcome: ok}]
      says: and in 1 more case
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          candidate: {path: skill, sha256: "{{hex:64}}"}
          baseline: {none: first version}
          taskset: {name: review, revision: "{{hex:40}}"}
          environment: {model: model-1, host: host 1.0}
          checker: {name: grade, version: 1.0.0, exit_code: null}
          cases: []
          evidence: []
          x-note: free
