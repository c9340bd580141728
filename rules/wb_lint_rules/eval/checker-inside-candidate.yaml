summary: The checker lies inside the candidate that it grades
subject: eval-receipt
level: warning
when: "!is_history"
assert: "!checker_is_inside_candidate"
at: data.checker.path
message: The checker {data.checker.path} lies inside {data.candidate.path}, so one edit can change the candidate and loosen its grading
help: Move the checker out of the candidate's folder, and have changes to it reviewed apart.
blind_spots:
  - A checker outside the candidate may still import from it, or be writable by the same agent.
  - A checker that the receipt gives no path for is not placed.
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill}
          checker: {path: ./skill/grade.py}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill}
          checker: {path: skill-evals/grade.py}
