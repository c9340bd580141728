summary: A change takes away a candidate's PASS and keeps the candidate
subject: eval-candidate
level: error
when: exists && standing != 'stale'
let:
  # For a candidate that the policy requires, eval/pass-required reports this.
  lost_pass: required_by == null && standing != 'current' && standing_before == 'current'
  lost_evidence: standing == 'current' && !has_evidence && had_evidence
assert: "!lost_pass && !lost_evidence"
not_run: standing != 'current' && standing_before == 'unknown' && 'its PASS before this change cannot be checked here'
related: receipts
identity: path
cases:
  - if: lost_evidence
    message: "{path} had a PASS with its evidence before this change, and now git ignores that evidence"
    help: Commit the evidence again. To keep it out of the repository on purpose, add a suppression with the reason.
  - if: standing == 'unknown'
    message: "{path} had a current PASS before this change, and now its PASS cannot be checked here"
  - if: outcomes
    message: "{path} had a current PASS before this change, and now its receipt says {in_words(outcomes)}"
  - if: former_path != path
    message: "{path} had a current PASS as {former_path}, and under its new name it has no receipt"
message: "{path} had a current PASS before this change, and now it has no receipt"
help: Run the eval again and commit its receipt. To retire the eval on purpose, add a suppression with the reason.
blind_spots:
  - shared: change-only
  - A candidate that is moved and rewritten, so that git sees no rename, counts as removed. `eval.require` holds even then.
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
