match: reportFormat == 'CTRF' || (results.tool && type(results.summary) == 'object' && type(results.tests) == 'array')
cases: results.tests
case:
  id: name
  # Reporters file a timeout or a crash under `other`, and keep the real word in `rawStatus`.
  outcome: (status == 'other' && rawStatus) || (rawStatus == 'setup_failed' && status == 'failed' && rawStatus) || status
words:
  PASS: [passed]
  FAIL: [failed]
  ERROR: [setup_failed]
  NOT_RUN: [skipped, pending, other, todo, disabled]
totals: {cases: results.summary.tests, PASS: results.summary.passed, FAIL: results.summary.failed}
checker: results.tool.name
checker_version: results.tool.version
