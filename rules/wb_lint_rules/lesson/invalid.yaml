summary: A lesson breaks its schema
subject: lesson
level: error
schema: lesson
# What is left out here has a rule of its own.
where: item.keyword != 'not' && !(item.keyword == 'required' && item.field == 'review')
message: In this lesson, {item.problem}
help: Record the lesson's provenance, scope, retention, status and permissions. `wb-lint schema lesson` prints the schema.
blind_spots: [A field that is filled in need not be true., Whether the lesson is good advice is not judged.]
examples:
  fails:
    - files: {a.lesson.yaml: "schema: wb-lint/lesson/v1\n"}
      says: "`retention` is missing"
  passes:
    - files:
        a.lesson.yaml: |
          schema: wb-lint/lesson/v1
          lesson: Regenerate the client after editing the API description.
          provenance: {observed: 2026-03-02, source: failed build, evidence: [{path: log.txt, sha256: "{{hex:64}}"}]}
          scope: project
          retention: {expires: 2099-01-01}
          status: proposed
          permissions: [observe]
