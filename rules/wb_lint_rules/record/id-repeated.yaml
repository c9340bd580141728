summary: Two fenced records of one answer share an id
subject: record
level: warning
when: matches(id, '^R-[0-9]+$')
assert: "!repeats_an_id"
at: data.id
message: An earlier record in this file is also {id}, so one overwrites the other when they are filed
help: Give each record its own number, or leave them all as R-XXXX for the run to number.
blind_spots: ["Ids are not compared between files, since a run numbers the records of its agents anew."]
examples:
  fails:
    - files: {answer.md: "```json spine-record\n{\"id\": \"R-1\"}\n```\n```json spine-record\n{\"id\": \"R-1\"}\n```\n"}
  passes:
    - files: {answer.md: "```json spine-record\n{\"id\": \"R-1\"}\n```\n```json spine-record\n{\"id\": \"R-2\"}\n```\n"}
