summary: A journal is not the one that its receipt was written for
subject: eval-result
level: error
when: journal != null && !is_history
assert: journal.state == 'matches' || journal.state == 'advanced'
at: journal
identity: "[journal.path, journal.actual]"
message: >-
  The journal {journal.path}
  {(journal.state == 'missing' && 'does not exist') || (journal.state == 'outside' && 'leads outside the repository')
   || (journal.only_line_ends_differ && 'has changed, but only in its line ends')
   || (journal.state == 'rewritten' && 'was rewritten after this receipt')
   || join('', ['has ', to_string(journal.entries), ' entries where this receipt names ', to_string(journal.recorded_entries)])},
  so it does not back the result
help: Run the eval again and write a new receipt, or compare the journal with its last commit (`git diff`) to find the edit.
blind_spots:
  - A hash chain that is kept beside its receipt cannot show that both were not replaced as a whole.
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
