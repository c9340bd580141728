summary: A record does not parse
subject: record
level: error
assert: problem == null
at: problem
message: "This record does not parse, so its finding is lost when the run is collected: {problem.message}"
cases:
  - if: problem.message == 'extra data'
    message: More follows the first JSON object of this record, so its finding is lost when the run is collected
  - if: problem.message == 'the file is empty'
    message: This record is empty, so its finding is lost when the run is collected
help: Write one JSON object, and give each record a file or a fenced block of its own.
blind_spots:
  - >-
    Fenced records are not sought in skills, prompts, README files, or folders of documentation, agents, commands,
    rules, examples and templates, except below a run or a folder of reviews or reports.
  - Only the first syntax error is shown.
examples:
  fails:
    - files: {reviews/upload.md: "```json spine-record\n{}\n{}\n```\n"}
      says: More follows
  passes:
    - files: {reviews/upload.md: "> ```json spine-record\n> {\n> }\n> ```\n"}
    - about: an illustration
      files: {docs/records.md: "```json spine-record\n{ ... }\n```\n"}
