summary: A receipt lists passes that its evidence does not hold
subject: eval-receipt
level: error
when: stated == 'PASS' && evidence.outcome == 'PASS'
assert: "!(evidence.unsupported_cases)"
at: data.cases
message: This receipt lists {evidence.unsupported_cases} as passed, and {evidence.files} has no such case
help: Run the whole taskset, and write the receipt with `wb-lint receipt`.
blind_spots: [Cases are compared only where all evidence is in a known format and some of their ids agree.]
examples:
  fails:
    - files:
        junit.xml: |
          <testsuite tests="1">
            <testcase name="a"/>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: a, outcome: PASS}, {id: b, outcome: PASS}]
          evidence: [{path: junit.xml, sha256: "{{sha256:junit.xml}}"}]
  passes:
    - files:
        junit.xml: |
          <testsuite tests="1">
            <testcase name="a"/>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: [{id: the first task, outcome: PASS}]
          evidence: [{path: junit.xml, sha256: "{{sha256:junit.xml}}"}]
