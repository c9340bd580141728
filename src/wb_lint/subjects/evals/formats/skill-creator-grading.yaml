# A taskset has expectations too, but no verdict on them and no summary.
match: >-
  (type(expectations) == 'array' && type(summary) == 'object')
  || not_null(expectations, assertion_results, assertions)[?type(passed) == 'boolean']
cases: not_null(expectations, assertion_results, assertions)
case: {id: text || name || id, outcome: passed}
words: {PASS: [true], FAIL: [false]}
totals: {cases: summary.total, PASS: summary.passed, FAIL: summary.failed, pass_rate: summary.pass_rate}
checker: "'skill-creator'"
