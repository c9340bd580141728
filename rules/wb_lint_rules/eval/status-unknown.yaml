summary: A result shows no failure, and has cases with no known verdict
subject: eval-result
level: warning
when: stated == null && looks_green && !covered_by && !wrong_totals && !doubts
assert: counts.unknown == `0`
related: first_unpassed
message: This result shows no failure, but {brief}
help: Grade those cases or run them again. In a format of your own, list the status under `words`.
blind_spots: [The word may mean a pass in a dialect that is not known here.]
examples:
  fails:
    - files:
        evals/ctrf.json: |
          {"reportFormat": "CTRF", "results": {"tests": [
            {"name": "t", "status": "passed"}, {"name": "t", "status": "timedOut"}]}}
  passes:
    - files:
        evals/ctrf.json: |
          {"reportFormat": "CTRF", "results": {"tests": [
            {"name": "t", "status": "passed"}, {"name": "t", "status": "pending"}]}}
