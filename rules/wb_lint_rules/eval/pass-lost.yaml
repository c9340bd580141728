summary: A change takes away a candidate's PASS and keeps the candidate
subject: eval-candidate
level: error
when: required_by == null && exists && (standing == 'none' || standing == 'unknown')
assert: standing_before != 'current'
related: receipts
identity: path
message: >-
  {path} had a current PASS before this change, and now
  {(standing == 'unknown' && 'its PASS cannot be checked here') || (outcomes && join('', ['its receipt says ', in_words(outcomes)])) || 'it has no receipt'}
help: Run the eval again and commit its receipt. To retire the eval on purpose, add a suppression with the reason.
blind_spots:
  - It is judged only for a change, with `--changed-since` or `--staged`; `eval.require` holds on every run.
  - A candidate that is moved while its receipt is deleted counts as removed.
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        README.md: The receipt is gone.
      compare: true
      says: has no receipt
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill/SKILL.md, sha256: "{{text-sha256:New text}}"}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          candidate: {path: skill/SKILL.md, sha256: "{{text-sha256:New text}}"}
      compare: true
      says: says NOT_RUN
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill/SKILL.md, sha256: "{{text-sha256:New text}}"}
  passes:
    - about: the receipt is renamed
      files:
        b.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill/SKILL.md, sha256: "{{text-sha256:New text}}"}
      compare: true
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill/SKILL.md, sha256: "{{text-sha256:New text}}"}
