summary: The evidence behind a lesson has changed
subject: lesson
level: error
forbid: evidence[?state == 'differs']
not_run: evidence[].reason
identity: "[item.path, item.actual]"
message: The evidence {item.path} has changed since the lesson was recorded, so it is no longer what was observed
cases:
  - if: item.only_line_ends_differ
    message: The evidence {item.path} has changed in its line endings since the lesson was recorded
help: >-
  If the edit was a mistake, undo it. If the file was redacted or converted on purpose, check that it still shows the failure and record its
  new digest.
blind_spots: [Whoever edits the evidence can edit its digest too.]
examples:
  given:
    a.lesson.yaml: "{schema: wb-lint/lesson/v1, provenance: {evidence: [{path: log.txt, sha256: '{{text-sha256:failed}}'}]}}"
  fails:
    - files: {log.txt: passed}
  passes:
    - files: {log.txt: failed}
