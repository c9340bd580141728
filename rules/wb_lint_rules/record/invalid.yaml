summary: A record breaks the record contract's shape
subject: record
level: error
schema: record
# record/serious-but-unverified has that one.
where: item.keyword != 'contains'
message: In this record, {item.problem}
help: Write the field as the contract asks. `wb-lint schema record` prints the schema.
blind_spots:
  - Whether the claim is true, its confidence honest or its severity fitting is not judged.
  - Keys that the contract does not name are allowed, so a misspelt optional key is not seen.
  - A record file that lacks most of the fields is recognised only under .spine or beside other records.
examples:
  fails:
    - files: {.spine/runs/a/records/R-0001.json: '{"confidence": 90}'}
      says: "`confidence` must be a number from 0 to 1"
  passes:
    - files:
        records/R-0001.json: >
          {"id": "R-0001", "stage": "plan", "agent": "planner", "claim": "No ticket covers rollback.",
           "evidence": [{"kind": "unverified", "ref": "From memory"}], "confidence": 0, "severity": "LOW"}
    - about: a file that only has the name
      files: {records/R-0001.json: '{"artist": "Various", "tracks": 12}'}
