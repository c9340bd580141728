summary: A result is green although no case ran
subject: eval-result
level: error
let:
  # Other rules judge cases that ran and prove nothing.
  some_ran: counts.passed > `0` || counts.unrated > `0` || counts.hollow > `0` || counts.unknown > `0`
when: looks_green && !covered_by && !is_part
assert: if(stated == 'PASS', counts.total > `0`, format == 'receipt' || some_ran)
identity: format
related: first_unpassed
cases:
  - if: stated == 'PASS'
    message: "This result says PASS, but nothing was checked: {brief}"
  - if: format == 'capsule-receipt'
    level: warning
message: "This result shows no failure, but nothing was checked: {brief}"
help: |
  Find out why nothing ran (a filter, a skip, scoring switched off) and run it again, or record the outcome as NOT_RUN.

  Most tools exit 0 when every case is skipped or none is selected. `pytest --setup-only` and Jest's `test.todo`
  leave bare test cases in a suite that counts none; those did not run either.
blind_spots:
  - A test file that fails to load leaves no trace in Jest's report, and `pytest --setup-only` none in CTRF. Only the exit code shows them.
  - A case that runs and asserts nothing looks like any other pass in most formats.
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          cases: []
      says: there is no case
    - files:
        evals/junit.xml: |
          <testsuite tests="1" skipped="1">
            <testcase name="b"><skipped/></testcase>
          </testsuite>
    - about: bare test cases
      files:
        evals/junit.xml: |
          <testsuite tests="0">
            <testcase name="a"/>
          </testsuite>
  passes:
    - files:
        evals/junit.xml: |
          <testsuite tests="2" skipped="1">
            <testcase name="a"/>
            <testcase name="b"><skipped/></testcase>
          </testsuite>
    - about: a receipt owns up to it
      files:
        evals/junit.xml: |
          <testsuite tests="1" skipped="1">
            <testcase name="b"><skipped/></testcase>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: NOT_RUN
          cases: []
          evidence: [{path: evals/junit.xml, sha256: "{{sha256:evals/junit.xml}}"}]
