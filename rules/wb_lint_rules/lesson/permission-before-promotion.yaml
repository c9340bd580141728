summary: A lesson that is only proposed may do more than observe
subject: lesson
level: error
when: data.status == 'proposed'
forbid: unique(permissions[?contains(['rewrite-skills', 'export-transcripts', 'background-model'], @)])
at: data.permissions
message: This lesson has the permission {item} while only proposed, so an observation became authority unreviewed
help: "Keep `permissions: [observe]` until a review promotes it."
blind_spots: [What the lesson's text tells the agent to do is not compared with its permissions.]
examples:
  fails:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: proposed, permissions: [observe, export-transcripts]}"}
  passes:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: proposed, permissions: [observe]}"}
