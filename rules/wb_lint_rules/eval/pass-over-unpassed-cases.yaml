summary: A result says PASS over cases that failed, errored or did not run
subject: eval-result
level: error
when: stated == 'PASS' && !covered_by && counts.total > `0`
assert: outcome == 'PASS'
not_run: exclusions
related: first_unpassed
message: This result says PASS, but {brief}
help: |
  Mend or run those cases, or record the outcome that they give. If some are meant not to count, declare it with
  `wb-lint receipt --exclude` or `--threshold`.

  An errored or skipped case gave no verdict, so it counts against a threshold just as a failure does.
blind_spots: [A case that was left out of the result altogether is not seen.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}, {id: b, outcome: NOT_RUN}]
      says: 1 did not run
    - files:
        result.json: |
          {"schema_version": "execution-result/1", "status": "completed", "checks": [{"status": "fine"}]}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}, {id: b, outcome: ERROR}]
          pass_threshold: 0.5
  not_run:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}, {id: b, outcome: NOT_RUN}]
          excluded: [{id: b, reason: needs Windows}]
      says: needs Windows
