summary: A candidate that the policy names has no current PASS
subject: eval-candidate
level: error
when: required_by != null
# A PASS for earlier bytes is reported as that, by the rules on digests and commits.
assert: standing == 'current' || standing == 'stale'
related: receipts
identity: path
cases:
  - if: "!exists"
    message: "{path} must have a current PASS, and no such file or folder is here"
  - if: standing == 'unknown'
    message: "{path} must have a current PASS, and its PASS cannot be checked here"
  - if: outcomes
    message: "{path} must have a current PASS, and its receipt says {in_words(outcomes)}"
message: "{path} must have a current PASS, and it has no receipt"
help: Run its eval with `wb-lint receipt` and commit the receipt, or take it out of `eval.require`.
blind_spots: [A PASS on any taskset counts; whether that taskset is a fair test is not checked.]
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        .wb-lint.yaml: "eval: {require: [skill]}"
      says: has no receipt
    - files:
        .wb-lint.yaml: "eval: {require: [skill]}"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: FAIL
          candidate: {path: skill, sha256: "{{sha256:skill}}"}
      says: says FAIL
    - files:
        .wb-lint.yaml: "eval: {require: [skill]}"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill, commit: "{{hex:40}}"}
      says: cannot be checked
  passes:
    - files:
        .wb-lint.yaml: "eval: {require: [skill]}"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill, sha256: "{{sha256:skill}}"}
