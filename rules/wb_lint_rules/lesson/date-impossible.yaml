summary: A lesson's date is no day of the calendar, or it expires before it was observed
subject: lesson
level: error
forbid: dates[?matches(written, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([Tt ][0-9].*)?$')]
where: item.day == null || (item.field == 'expires' && dates[0].day != null && item.day < dates[0].day)
message: "`{item.field}` is {item.written}, which is no real date, so the lesson's retention cannot be applied"
cases:
  - if: item.day
    message: "`{item.field}` is {item.written}, which lies before the observation, so the retention cannot be applied"
help: Write the date as YYYY-MM-DD, with the month first and then the day.
blind_spots: [An observation that is dated in the future is not seen.]
examples:
  fails:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, retention: {expires: 2099-31-01}}"}
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, provenance: {observed: 2026-03-02}, retention: {expires: 2026-02-03}}"}
  passes:
    - files: {a.lesson.yaml: "{schema: wb-lint/lesson/v1, provenance: {observed: 2026-03-02}, retention: {expires: 2026-03-02}}"}
