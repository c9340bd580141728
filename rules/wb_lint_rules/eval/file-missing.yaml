summary: A file that a result rests on is not in the repository
subject: eval-result
level: error
let:
  admits_failure: format != 'receipt' && stated != null && stated != 'PASS'
when: "!is_history && !admits_failure"
forbid: bindings[?state == 'missing' || state == 'outside']
where: item.role != 'fixture' || stated == 'PASS' || item.state == 'outside'
cases:
  - if: item.state == 'outside'
    message: The {item.role} {item.path} leads outside the repository, so this result cannot be checked
  - if: item.spelling
    message: The {item.role} {item.path} does not exist, so this result cannot be checked; did you mean {item.spelling}?
message: The {item.role} {item.path} does not exist, so this result cannot be checked
help: Commit the file, or run the eval again. Paths start at the root of the repository. If the file has moved, correct its path in the receipt.
blind_spots: [A file that is absent because git ignores it is NOT_RUN under eval/digest-differs.]
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          execution: {fixtures: [{path: gone.json, sha256: "{{hex:64}}"}]}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          taskset: {path: ../tasks.json, sha256: "{{hex:64}}"}
      says: outside
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: Skill, sha256: "{{hex:64}}"}
      says: did you mean skill?
  passes:
    - about: the replay stopped at the missing fixture, and says so
      files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: ERROR
          execution: {fixtures: [{path: gone.json, sha256: "{{hex:64}}"}]}
