summary: A record's file is not records/ID.json
subject: record
level: warning
when: fence_tag == null && matches(id, '^R-([0-9]+|X+|N+)$')
assert: ends_with(join('', ['/', path]), join('', ['/records/', id, '.json'])) && matches(id, '[0-9]')
at: data.id
message: The record {id} is not in records/{id}.json, so a reference to it leads nowhere or to another finding
help: Give the record a number of its own, and name its file in the run's `records` folder after it.
blind_spots: [A record with another name in another folder is not found at all.]
examples:
  fails:
    - files: {.spine/records/R-0001.json: '{"id": "R-0007"}'}
  passes:
    - files: {.spine/records/R-0007.json: '{"id": "R-0007"}'}
