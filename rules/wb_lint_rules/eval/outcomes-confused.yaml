summary: A receipt calls a run that never happened a FAIL, or a failure NOT_RUN
subject: eval-receipt
level: warning
when: stated == 'FAIL' || stated == 'NOT_RUN'
assert: >-
  if(stated == 'FAIL',
     checker_exit != 'never ran' && (counts.total == `0` || counts.failed > `0` || counts.passed > `0`),
     counts.failed == `0`)
related: first_unpassed
message: >-
  This receipt says {stated}, but {if(stated == 'FAIL' && checker_exit == 'never ran', 'its checker never ran', brief)}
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
