summary: The totals of a result disagree with its cases
subject: eval-result
level: error
when: "!covered_by || contains(covered_by, 'PASS')"
forbid: wrong_totals[:1]
cases:
  - if: "!(item.flatters)"
    level: warning
related: wrong_totals[1:6]
message: This result states {item.stated} {item.what}, and a recount gives {item.counted}
help: |
  Write the result again with its tool, or correct the total. Dashboards and benchmarks copy totals without a recount.

  It is an error where the stated figure looks better than the cases, and a warning otherwise.
blind_spots:
  - Totals and cases that were changed together agree.
  - pytest counts subtests that it does not list, and Surefire only the last attempt, so their test counts are not compared then.
examples:
  fails:
    - files:
        evals/junit.xml: |
          <testsuite tests="1" failures="0">
            <testcase name="b"><failure/></testcase>
          </testsuite>
      level: error
    - files:
        evals/junit.xml: |
          <testsuite tests="3" failures="0">
            <testcase name="a"/>
          </testsuite>
      level: warning
    - about: a gain that the two means do not give
      files:
        benchmark.json: |
          {"run_summary": {"with_skill": {"pass_rate": {"mean": 0.6}}, "without_skill": {"pass_rate": {"mean": 0.5}},
                           "delta": {"pass_rate": "+0.60"}}, "runs": [
            {"eval_id": 1, "configuration": "with_skill", "result": {"pass_rate": 0.6}},
            {"eval_id": 1, "configuration": "without_skill", "result": {"pass_rate": 0.5}}]}
      says: gain
  passes:
    - files:
        evals/junit.xml: |
          <testsuite tests="2" failures="1">
            <testcase name="a"/>
            <testcase name="b"><failure/></testcase>
          </testsuite>
    - about: a rounded rate
      files:
        grading.json: |
          {"expectations": [{"passed": true}, {"passed": true}, {"passed": false}],
           "summary": {"passed": 2, "failed": 1, "total": 3, "pass_rate": 0.67}}
