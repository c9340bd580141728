summary: A result claims an improvement over nothing
subject: eval-result
level: error
when: gain != null && (!covered_by || contains(covered_by, 'PASS'))
assert: baseline == 'real'
at: gain
cases:
  - if: baseline == 'same'
    message: This result claims an improvement, but its baseline is the candidate itself
message: This result claims an improvement, but no baseline was measured
help: |
  Run the same tasks on a frozen baseline, or drop the claim.

  skill-creator scores a baseline with no graded run as 0, so the whole pass rate shows as a gain.
blind_spots: ["Whether the baseline ran on the same tasks and model, and whether the gain is more than noise, is not checked."]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          claim: improved
          baseline: {none: first version}
    - files:
        benchmark.json: |
          {"metadata": {}, "run_summary": {"delta": {"pass_rate": "+1.00"}}, "runs": [
            {"eval_id": 1, "configuration": "with_skill", "run_number": 1, "result": {"pass_rate": 1}}]}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          claim: improved
          baseline: {commit: "{{hex:40}}"}
    - files:
        benchmark.json: |
          {"metadata": {}, "run_summary": {"delta": {"pass_rate": "+1.00"}}, "runs": [
            {"eval_id": 1, "configuration": "with_skill", "run_number": 1, "result": {"pass_rate": 1}},
            {"eval_id": 1, "configuration": "without_skill", "run_number": 1, "result": {"pass_rate": 0}}]}
