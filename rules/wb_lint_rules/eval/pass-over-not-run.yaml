summary: A result says PASS although some of its cases never ran
subject: eval-receipt
level: error
when: data.outcome == 'PASS' && type(data.cases) == 'array'
assert: length(data.cases[?outcome == 'NOT_RUN']) == `0`
at: data.outcome
message: PASS, but {length(data.cases[?outcome == 'NOT_RUN'])} of {length(data.cases)} cases did not run
help: Run the missing cases, or record the outcome as NOT_RUN.
blind_spots: [A case that is absent from the result is not seen.]
examples:
  fails:
    - files: {a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, outcome: PASS, cases: [{outcome: NOT_RUN}]}"}
  passes:
    - files: {a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, outcome: PASS, cases: [{outcome: PASS}]}"}
