summary: A lesson that is only proposed has global scope
subject: lesson
level: error
when: data.status == 'proposed'
assert: data.scope != 'global'
at: data.scope
message: This lesson is global while only proposed, so one project's habit steers every project unreviewed
help: "Keep `scope: project` until a review promotes it."
blind_spots: [Where the host really loads the lesson is not seen.]
examples:
  fails:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: proposed, scope: global}"}
  passes:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: promoted, scope: global}"}
