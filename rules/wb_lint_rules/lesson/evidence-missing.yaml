summary: The evidence behind a lesson is not in the repository
subject: lesson
level: error
forbid: evidence[?state == 'missing' || state == 'outside']
not_run: evidence[].reason
message: The evidence {item.path} lies outside the repository, so a reviewer cannot see what the lesson was learned from
cases:
  - if: item.state == 'missing'
    message: The evidence {item.path} is not there, so a reviewer cannot see what the lesson was learned from
help: Commit the evidence, and name it from the repository root.
blind_spots: [Evidence that is there need not support the lesson.]
examples:
  given: {notes/a.lesson.yaml: "{schema: wb-lint/lesson/v1, provenance: {evidence: [{path: log.txt, sha256: '{{hex:64}}'}]}}"}
  fails:
    - about: paths start at the repository root
      files: {notes/log.txt: failed}
  passes:
    - files: {log.txt: failed}
  not_run:
    - files: {.gitignore: log.txt}
