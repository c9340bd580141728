summary: A journal has grown since its receipt was written
subject: eval-result
level: error
when: journal != null && !is_history
assert: journal.state != 'advanced'
at: journal
identity: "[journal.path, journal.actual]"
message: "{journal.path} has {journal.entries} entries and this receipt covers {journal.recorded_entries}, so it leaves out what happened later"
help: Write a new receipt for the journal as it is now.
blind_spots:
  - What was never written to the journal is not seen.
  - shared: chain-can-be-replaced
examples:
  given: {first.txt: "one\n"}
  fails:
    - files:
        log.ndjson: "one\ntwo\n"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          journal: {path: log.ndjson, sha256: "{{sha256:first.txt}}", entries: 1}
  passes:
    - files:
        log.ndjson: "one\n"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          journal: {path: log.ndjson, sha256: "{{sha256:first.txt}}", entries: 1}
