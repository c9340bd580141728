summary: A lesson is kept past its retention
subject: lesson
level: warning
# An end before the observation is left to lesson/date-impossible.
when: has_expired
assert: dates[0].day != null && dates[-1].day < dates[0].day
at: data.retention.expires
message: This lesson expired on {data.retention.expires}, and still steers the agent
help: Delete the lesson, or have it reviewed again and set a new date.
blind_spots: ["The verdict depends on today's date, in UTC.", A date that lies very far ahead passes.]
examples:
  fails:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, retention: {expires: 2020-01-01}}"}
  passes:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, retention: {expires: 2999-01-01}}"}
