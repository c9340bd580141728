summary: A change lowers the mark that an eval must reach
subject: eval-change
level: warning
when: before != null
let:
  share_fell: now.threshold < before.threshold
  score_fell: now.evidence.passing_score < before.evidence.passing_score
assert: "!share_fell && !score_fell"
at: now.data.pass_threshold
cases:
  - if: share_fell
    message: The share of cases that must pass falls from {before.threshold} to {now.threshold}, so a worse candidate gets a PASS
message: >-
  The score that a case needs falls from {before.evidence.passing_score} to {now.evidence.passing_score}, so a worse
  candidate gets a PASS
help: Run the eval again with the earlier `--threshold`. If the lower mark is meant, add a suppression with the reason.
blind_spots:
  - shared: change-only
  - A threshold that is written in the taskset, such as that of a promptfoo test, is not compared.
examples:
  fails:
    - files:
        a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, pass_threshold: 0.5}"
      earlier:
        a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1}"
      compare: true
      says: to 0.5
  passes:
    - files:
        a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, pass_threshold: 0.9}"
      earlier:
        a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, pass_threshold: 0.8}"
      compare: true
