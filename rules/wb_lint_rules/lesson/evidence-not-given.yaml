summary: A lesson names no evidence
subject: lesson
level: warning
assert: data.provenance.evidence != `[]`
at: data.provenance.evidence
message: This lesson names no evidence, so a reviewer cannot see what it was learned from
help: Save the output that shows the failure, and name it with its digest.
blind_spots: [Evidence that is named need not support the lesson.]
examples:
  fails:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, provenance: {evidence: []}}"}
  passes:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, provenance: {evidence: [{path: log.txt}]}}"}
