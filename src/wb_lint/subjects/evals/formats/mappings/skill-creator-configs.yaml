# A benchmark that a model wrote itself, with one entry for each arm under `configs`.
match: configs[?name == 'with_skill' || name == 'new_skill'].evals[].assertions_total
cases: configs[?name == 'with_skill' || name == 'new_skill'].evals[]
case:
  id: eval_name || eval_id
  outcome: assertions_passed == assertions_total
  assertions: assertions_total
words: {PASS: [true], FAIL: [false]}
checker: "'skill-creator'"
