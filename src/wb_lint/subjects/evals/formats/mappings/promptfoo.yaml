match: contains(keys(@), 'evalId') && type(results.results) == 'array' && type(results.stats) == 'object'
cases: results.results
case:
  id: testCase.description || join('', ['test ', to_string(testIdx)])
  # `error` is filled in for a plain failure too, so only `failureReason` tells the two apart.
  outcome: (failureReason == `2` && 'error') || success
  assertions: >-
    (gradingResult.reason == 'No assertions' && `0`)
    || length(gradingResult.componentResults || (gradingResult && testCase.assert) || `[]`)
words: {PASS: [true], FAIL: [false], ERROR: [error]}
totals: {PASS: results.stats.successes, FAIL: results.stats.failures, ERROR: results.stats.errors}
model: results.results[].provider.id
checker: "'promptfoo'"
checker_version: metadata.promptfooVersion
