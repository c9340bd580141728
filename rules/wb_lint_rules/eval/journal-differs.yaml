summary: A journal is not the one that its receipt was written for
subject: eval-result
level: error
when: journal != null && !is_history
assert: journal.state == 'matches' || journal.state == 'advanced'
at: journal
identity: "[journal.path, journal.actual]"
cases:
  - if: journal.state == 'missing'
    message: The journal {journal.path} does not exist, so it does not back the result
  - if: journal.state == 'outside'
    message: The journal {journal.path} leads outside the repository, so it does not back the result
  - if: journal.only_line_ends_differ
    message: The journal {journal.path} has changed, but only in its line ends, so it does not back the result
  - if: journal.state == 'rewritten'
    message: The journal {journal.path} was rewritten after this receipt, so it does not back the result
message: >-
  The journal {journal.path} has {journal.entries} entries where this receipt names {journal.recorded_entries}, so it
  does not back the result
help: Run the eval again and write a new receipt, or compare the journal with its last commit (`git diff`) to find the edit.
blind_spots:
  - shared: chain-can-be-replaced
examples:
  given: {first.txt: "one\n"}
  fails:
    - files:
        log.ndjson: "other\ntwo\n"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          journal: {path: log.ndjson, sha256: "{{sha256:first.txt}}", entries: 1}
      says: rewritten
    - files:
        log.ndjson: ""
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          journal: {path: log.ndjson, sha256: "{{sha256:first.txt}}", entries: 1}
      says: has 0 entries
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          journal: {path: log.ndjson, sha256: "{{sha256:first.txt}}", entries: 1}
      says: does not exist
  passes:
    - files:
        log.ndjson: "one\n"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          journal: {path: log.ndjson, sha256: "{{sha256:first.txt}}", entries: 1}
