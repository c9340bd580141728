summary: A receipt claims an improvement although its run gave no verdict
subject: eval-receipt
level: error
when: gain != null && baseline == 'real'
assert: stated != 'ERROR' && stated != 'NOT_RUN'
at: gain
message: This receipt claims an improvement, but its outcome is {stated}, so there is no measurement to compare
help: Run the eval to its end, or drop the claim.
blind_spots: ["A FAIL may well be better than its baseline, and the two scores are not compared."]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          claim: improved
          baseline: {commit: "{{hex:40}}"}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: FAIL
          claim: improved
          baseline: {commit: "{{hex:40}}"}
