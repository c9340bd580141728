summary: A result is bound to no candidate
subject: eval-result
level: error
opt_in: true
when: format != 'receipt' && !covered_by && !is_part
assert: length(bindings[?role == 'candidate' && path]) > `0`
identity: format
message: Nothing says which bytes this {format} result measured, so it stays as it is through every later edit
help: Bind it with `wb-lint receipt`, or leave the file out under `paths.exclude` if it is no eval of the harness.
blind_spots: [A result that git ignores is not seen.]
examples:
  fails:
    - files:
        evals/junit.xml: |
          <testsuite tests="1">
            <testcase name="a"/>
          </testsuite>
  passes:
    - files:
        evals/junit.xml: |
          <testsuite tests="1">
            <testcase name="a"/>
          </testsuite>
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          evidence: [{path: evals/junit.xml, sha256: "{{sha256:evals/junit.xml}}"}]
