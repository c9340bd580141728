summary: A receipt calls a run that never happened a FAIL, or a failure NOT_RUN
subject: eval-receipt
level: warning
let:
  never_ran: checker_exit == 'never ran'
  none_was_judged: counts.total > `0` && counts.failed == `0` && counts.passed == `0`
  false_fail: stated == 'FAIL' && (never_ran || none_was_judged)
  hidden_fail: stated == 'NOT_RUN' && counts.failed > `0`
when: stated == 'FAIL' || stated == 'NOT_RUN'
assert: "!false_fail && !hidden_fail"
related: first_unpassed
cases:
  - if: false_fail && never_ran
    message: This receipt says FAIL, but its checker never ran
message: This receipt says {stated}, but {brief}
help: Record FAIL where the candidate was judged and fell short, ERROR where the run broke, and NOT_RUN where it was not judged.
blind_spots: [An outage that the checker itself records as a failed case is not seen.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: FAIL
          cases: [{id: a, outcome: ERROR}]
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          cases: [{id: a, outcome: FAIL}]
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: FAIL
          cases: [{id: a, outcome: FAIL}, {id: b, outcome: ERROR}]
