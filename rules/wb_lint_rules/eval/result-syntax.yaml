summary: A receipt or a tool's result does not parse
subject: eval-result
level: error
assert: problem == null
at: problem
message: "This {format} file does not parse, so it shows no outcome: {problem.message}"
help: Write the file again with the tool that made it. A report that is cut off often comes from a run that was killed.
blind_spots: [A result whose first 4 KiB do not show its format is not found unless a receipt cites it.]
examples:
  fails:
    - files:
        evals/junit.xml: |
          <testsuite tests="2"><testcase name="a"/>
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: "PASS
    - files: {review.receipt.json: ""}
      says: empty
    - files: {evals/receipt.json: '{"outcome": "PA'}
  passes:
    - about: another kind of receipt
      files: {shop/receipt.json: '{"total": 3,}', evals/junit.xml: "<testsuite><testcase/></testsuite>"}
    - files:
        evals/junit.xml: |
          <testsuite tests="1">
            <testcase name="a"/>
          </testsuite>
    - about: a configuration that only looks alike
      files:
        evals/phpunit.xml: |
          <phpunit><testsuites/></phpunit>
