summary: A fenced record's tag is not exactly `json spine-record`
subject: record
level: warning
assert: fence_tag == null || fence_tag == 'json spine-record'
message: The fence is tagged "{fence_tag}", so the record is passed over when the run is collected
help: Tag the fence `json spine-record`.
blind_spots: [A record in a fence that is tagged only `json` cannot be told from other JSON.]
examples:
  fails:
    - files: {answer.md: "```spine-record\n{}\n```\n"}
  passes:
    - files: {answer.md: "```json spine-record\n{}\n```\n"}
