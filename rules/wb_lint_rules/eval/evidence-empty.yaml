summary: All the evidence for a PASS is empty
subject: eval-receipt
level: error
let:
  digest_of_no_bytes: "'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'"
  cited: bindings[?role == 'evidence']
  empty: cited[?state == 'matches' && actual == digest_of_no_bytes]
when: stated == 'PASS' && !is_history && length(cited) > `0`
assert: length(empty) < length(cited)
at: data.evidence
message: This receipt says PASS, and its evidence {cited[].path} is empty, as after a run that broke off
help: Run the checker again through `wb-lint receipt`, which takes the outcome from what it wrote.
blind_spots: [Evidence that holds text but shows nothing is not seen.]
examples:
  fails:
    - files:
        run.log: ""
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          evidence: [{path: run.log, sha256: "{{sha256:run.log}}"}]
  passes:
    - files:
        run.log: one of one passed
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          evidence: [{path: run.log, sha256: "{{sha256:run.log}}"}]
