summary: A change gives a promoted lesson more reach under its old review
subject: lesson
level: error
when: before.status == 'promoted' && data.status == 'promoted' && data.review != null && before.review == data.review
let:
  new_permissions: without(permissions, [to_array(before.permissions), 'observe'][])
  new_scope: if(data.scope == 'global' && before.scope != 'global', ['global scope'], `[]`)
forbid: "[new_permissions, new_scope][] | [?@]"
at: data.review
message: This lesson gains {item} while its review stays the same, so nobody has reviewed the gain
help: Have the wider lesson reviewed, and record that review in place of the old one.
blind_spots:
  - It is seen only when a change is judged, with `--staged` or `--changed-since`, and the file keeps its name.
  - A change to the lesson's text or its end date is not compared with the review.
examples:
  given:
    a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: promoted, permissions: [rewrite-skills], review: {ref: '#12'}}"
  fails:
    - compare: true
      earlier: {a.lesson.yaml: "{status: promoted, permissions: [observe], review: {ref: '#12'}}"}
      files: {}
      says: gains rewrite-skills
  passes:
    - compare: true
      earlier: {a.lesson.yaml: "{status: promoted, permissions: [observe], review: {ref: '#7'}}"}
      files: {}
