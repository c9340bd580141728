summary: A receipt says PASS, and the evidence that it cites does not
subject: eval-receipt
level: error
when: stated == 'PASS' && outcome == 'PASS'
assert: evidence.outcome == null || evidence.outcome == 'PASS'
not_run: evidence.unread
related: evidence.first_unpassed
message: "This receipt says PASS, but {evidence.files} shows {evidence.outcome}: {evidence.brief}"
help: Write the receipt with `wb-lint receipt`, which takes the outcome from the evidence.
blind_spots:
  - Evidence that was made up, or that comes from a run of other bytes, agrees just as well.
  - Evidence in an unknown format is only hashed; map it under `eval.formats` to have it read.
examples:
  fails:
    - files:
        junit.xml: |
          <testsuite tests="1" failures="1">
            <testcase name="b"><failure/></testcase>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          evidence: [{path: junit.xml, sha256: "{{sha256:junit.xml}}"}]
      says: shows FAIL
    - files:
        junit.xml: |
          <testsuite tests="2" skipped="1">
            <testcase name="a"/>
            <testcase name="b"><skipped/></testcase>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          evidence: [{path: junit.xml, sha256: "{{sha256:junit.xml}}"}]
      says: shows NOT_RUN
  passes:
    - files:
        junit.xml: |
          <testsuite tests="2" skipped="1">
            <testcase name="a"/>
            <testcase name="b"><skipped/></testcase>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          evidence: [{path: junit.xml, sha256: "{{sha256:junit.xml}}"}]
          excluded: [{id: b, reason: needs Windows}]
  not_run:
    - files:
        run.log: all is well
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}]
          evidence: [{path: run.log, sha256: "{{sha256:run.log}}"}]
