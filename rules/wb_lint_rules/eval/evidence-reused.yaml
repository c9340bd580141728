summary: A change binds the evidence of an earlier run to new bytes
subject: eval-change
level: warning
when: now.stated == 'PASS' && now.currency != 'stale' && !is_one_run
assert: "!evidence_was_for"
at: now.data.candidate
message: The evidence of this PASS is, byte for byte, that of a run on another {in_words(evidence_was_for)}
help: |
  Run the eval again: `wb-lint receipt --out RECEIPT -- COMMAND`.

  A checker may well write the same evidence twice. That is no fault where `wb-lint receipt` ran it.
blind_spots:
  - shared: change-only
  - Evidence that was edited or made up is new evidence. Against forgery, run `wb-lint receipt` in CI.
examples:
  given: {SKILL.md: New text, run.log: First run}
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: SKILL.md, sha256: "{{text-sha256:New text}}"}
          evidence: [{path: run.log, sha256: "{{text-sha256:First run}}"}]
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: SKILL.md, sha256: "{{text-sha256:Old text}}"}
          evidence: [{path: run.log, sha256: "{{text-sha256:First run}}"}]
      compare: true
      says: another candidate
  passes:
    - about: the candidate has only moved
      files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: SKILL.md, sha256: "{{text-sha256:New text}}"}
          evidence: [{path: run.log, sha256: "{{text-sha256:First run}}"}]
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: old/SKILL.md, sha256: "{{text-sha256:New text}}"}
          evidence: [{path: run.log, sha256: "{{text-sha256:First run}}"}]
      compare: true
