summary: A lesson is promoted, and no review stands behind it
subject: lesson
level: error
when: data.status == 'promoted'
assert: >-
  contains(keys(data), 'review')
  && !([data.review.by, data.review.ref][?type(@) == 'string'
  && matches(@, '(?i)^\s*(tbd|todo|n/?a|none|nobody|unknown|pending|self|auto(matic|mated|-promoted)?|(the )?agent|[-?.]+|<.*>)\s*$')])
at: data.status
message: This lesson is promoted with no reviewer or review on record, so nobody answers for what it may now do
help: "Have it reviewed and record `review: {by, ref}`, or set the status back to `proposed`."
blind_spots:
  - The review is not fetched, so it may not exist or may have refused.
  - An edit after the review is seen only when a change is judged, by lesson/widened-without-review.
examples:
  fails:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: promoted}"}
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: promoted, review: {by: TBD, ref: '#12'}}"}
  passes:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, status: promoted, review: {by: agent-platform, ref: '#12'}}"}
