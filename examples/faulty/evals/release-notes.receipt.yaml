schema: wb-lint/eval-receipt/v1
outcome: PASS
candidate:
  path: examples/faulty/skills/release-notes/SKILL.md
  sha256: 718851be55e1ae0a83f647db2d10435df989e24e76746219d0c8afd8a213ee80
baseline: {none: The first version of the skill}
taskset:
  path: examples/faulty/evals/tasks.md
  sha256: 6a64d4f9c2e6d41284a552dbe73ee9ff4d9300c885806e0a2b1f98bf31ff169e
checker: {name: grade, version: 1.0.0, exit_code: 0}
cases:
  - {id: breaking-first, outcome: PASS}
  - {id: skips-refactors, outcome: NOT_RUN}
evidence:
  - path: examples/faulty/evidence/run.log
    sha256: ff869353f85a171d9a58a1c05b92eee22692f12897474912d674078009dfcb95
