# A statement with the test-result predicate, once it is out of its envelope.
match: starts_with(predicateType, 'https://in-toto.io/attestation/test-result/')
outcome: predicate.result
cases: >-
  [predicate.passedTests[].{name: @, result: 'PASSED'}, predicate.warnedTests[].{name: @, result: 'WARNED'},
   predicate.failedTests[].{name: @, result: 'FAILED'}][] | [?@]
case: {id: name, outcome: result}
words: {PASS: [PASSED, WARNED], FAIL: [FAILED]}
# A name need not be a path, so one that is not there is unknown and not missing.
references:
  candidate: "subject[].{path: name, sha256: digest.sha256, commit: digest.gitCommit, optional: `true`}"
  taskset: "predicate.configuration[].{path: name, sha256: digest.sha256, optional: `true`}"
