# A taskset has expectations too, but no verdict on them and no summary.
match: >-
  (type(expectations) == 'array' && type(summary) == 'object')
  || not_null(expectations, assertion_results, assertions)[?type(passed) == 'boolean']
# A list in which no entry has `passed` is another dialect, and so no list of cases.
cases: >-
  not_null(expectations, assertion_results, assertions)
  | (@ == `[]` || [?type(@) == 'object' && contains(keys(@), 'passed')]) && [@] | [0]
case: {id: text || name || id, outcome: passed}
words: {PASS: [true], FAIL: [false]}
# A model that writes the file often puts the totals at the top.
totals:
  cases: summary.total || total
  PASS: summary.passed || passed
  FAIL: summary.failed || failed
  pass_rate: summary.pass_rate || pass_rate
checker: "'skill-creator'"
