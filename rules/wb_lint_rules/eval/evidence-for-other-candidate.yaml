summary: The evidence of a receipt measured another candidate
subject: eval-receipt
level: error
when: stated == 'PASS'
forbid: evidence.for_other_candidate
at: data.candidate
message: "{item} names its candidate by a digest that is neither that of {data.candidate.path} nor of a file in it"
help: Run the eval on this candidate, and cite that run.
blind_spots: [Most formats hold no digest of their candidate; only ECC receipts and in-toto statements are compared.]
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        att.json: |
          {"predicateType": "https://in-toto.io/attestation/test-result/v0.1",
           "subject": [{"digest": {"sha256": "{{hex:64}}"}}], "predicate": {"result": "PASSED"}}
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill, sha256: "{{sha256:skill}}"}
          evidence: [{path: att.json, sha256: "{{sha256:att.json}}"}]
  passes:
    - files:
        att.json: |
          {"predicateType": "https://in-toto.io/attestation/test-result/v0.1",
           "subject": [{"digest": {"sha256": "{{sha256:skill/SKILL.md}}"}}], "predicate": {"result": "PASSED"}}
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill, sha256: "{{sha256:skill}}"}
          evidence: [{path: att.json, sha256: "{{sha256:att.json}}"}]
