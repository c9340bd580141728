summary: A PASS rests on static inspection alone
subject: eval-receipt
level: error
when: stated == 'PASS' && !is_history
assert: data.execution.mode != 'static'
cases:
  - if: data.execution.candidate_trusted != false && gain == null
    level: note
at: data.execution.mode
message: This receipt says PASS, but the candidate was only inspected and never run
help: |
  Run the candidate, or record the outcome as NOT_RUN.

  Inspection shows that instructions can be loaded, not what an agent does with them. It is an error where it stands in
  for running untrusted code or backs a claim of improvement, and a note otherwise.
blind_spots: [A receipt without `execution` does not say how it was run.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          execution: {mode: static, candidate_trusted: false}
      level: error
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          execution: {mode: static, candidate_trusted: false}
