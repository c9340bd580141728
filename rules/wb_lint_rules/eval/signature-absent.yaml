summary: A signing envelope holds no signature
subject: eval-result
level: warning
when: signature != null
assert: signature != 'empty'
not_run: signature == 'present' && 'the signature is not verified, since wb-lint holds no keys'
message: This envelope looks signed and has no signature, so nobody vouches for it
help: Sign the envelope, or keep the bare statement. Verify signatures with the tool that made them.
blind_spots:
  - No signature is verified here.
  - A valid signature says who attested to the bytes, not that the checker ran, was independent or was right.
examples:
  fails:
    - files:
        run.dsse.json: |
          {"payloadType": "application/vnd.in-toto+json", "signatures": [],
           "payload": "eyJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9pbi10b3RvLmlvL2F0dGVzdGF0aW9uL3Rlc3QtcmVzdWx0L3YwLjEifQ=="}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
  not_run:
    - files:
        run.dsse.json: |
          {"payloadType": "application/vnd.in-toto+json", "signatures": [{"sig": "c2ln"}],
           "payload": "eyJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9pbi10b3RvLmlvL2F0dGVzdGF0aW9uL3Rlc3QtcmVzdWx0L3YwLjEifQ=="}
