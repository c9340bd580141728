summary: A result says PASS although its checker never ran, or failed
subject: eval-result
level: error
when: stated == 'PASS' && outcome == 'PASS'
assert: checker_exit == null || checker_exit == `0`
let:
  on_signature: if(signature, '; a signature does not stand in for a run', '')
cases:
  - if: checker_exit == 'never ran'
    message: This result says PASS, but its checker never ran{on_signature}
message: This result says PASS, but its checker exited with {checker_exit}{on_signature}
help: Run the checker through `wb-lint receipt ... -- COMMAND`, which records its exit code, or record the outcome as NOT_RUN.
blind_spots: [An exit code that was typed in looks like one that was observed.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          checker: {exit_code: null}
      says: never ran
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          checker: {exit_code: 1}
      says: exited with 1
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          checker: {exit_code: 0}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          checker: {exit_code: null}
