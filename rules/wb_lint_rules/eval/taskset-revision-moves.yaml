summary: A taskset is named by a revision that can move
subject: eval-receipt
level: error
let:
  is_full_hash: matches(data.taskset.revision, '^(?i)(?:[a-z0-9]+[:-])?(?:[0-9a-f]{40,}|[a-z0-9+/]{43,}=*)$')
  is_version_or_date: matches(data.taskset.revision, '^r?[0-9]+(?:[.:TZ+-][0-9]*)*$')
when: type(data.taskset.revision) == 'string' && data.taskset.sha256 == null
assert: is_full_hash || is_version_or_date
at: data.taskset.revision
message: The taskset revision "{data.taskset.revision}" can come to mean other tasks, as a branch, a tag or a short id can
help: Give the full commit id or a digest, or keep the tasks in the repository and bind them by `path`.
blind_spots: ["A plain version number or date is taken as fixed, and a taskset outside the repository is never fetched."]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          taskset: {name: review, revision: latest}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          taskset: {name: review, revision: v2}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          taskset: {name: review, revision: "{{hex:40}}"}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          taskset: {name: review, revision: 2.1.0}
