schema: wb-lint/eval-receipt/v1
outcome: PASS
candidate:
  path: examples/mended/skills/release-notes/SKILL.md
  sha256: 718851be55e1ae0a83f647db2d10435df989e24e76746219d0c8afd8a213ee80
baseline: {none: The first version of the skill}
taskset:
  path: examples/mended/evals/tasks.md
  sha256: 6a64d4f9c2e6d41284a552dbe73ee9ff4d9300c885806e0a2b1f98bf31ff169e
environment: {model: example-model-1, host: claude-code 2.1.300}
checker: {name: grade, version: 1.0.0, exit_code: 0}
cases:
  - {id: breaking-first, outcome: PASS}
  - {id: skips-refactors, outcome: PASS}
evidence:
  - path: examples/mended/evidence/run.log
    sha256: 9b377cc534e24aac7967be1db85b9216dd75ef5a19b7938fb7043cd6a7bbe088
