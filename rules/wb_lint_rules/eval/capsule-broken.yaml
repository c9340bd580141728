summary: The hashes of an ECC capsule do not hold
subject: capsule
level: error
forbid: "[chain_break, projection_break][?@]"
cases:
  - if: chain_break
    message: This journal entry {item.problem}, so the capsule does not verify
message: This projection {item.problem}, so the capsule does not verify
help: Record the run again, or compare the capsule with its last commit (`git diff`) to find the edit. Keep formatters away from it.
blind_spots:
  - A chain that verifies shows intact bytes, not that anything ran or that every event was recorded.
  - Entries cut from the end of a journal show only against a projection or a receipt.
  - shared: chain-can-be-replaced
examples:
  fails:
    - files:
        journal.ndjson: |
          {"entry_hash":"6a197d633d33518eb0be85605468821180a3b57f5fea40c4600af408dc57fa21","parent_hash":"0000000000000000000000000000000000000000000000000000000000000000","schema":"capsule-envelope/v1","seq":0,"x":1}
      says: changed after
    - files:
        journal.ndjson: |
          {"entry_hash":"6a197d633d33518eb0be85605468821180a3b57f5fea40c4600af408dc57fa21","parent_hash":"0000000000000000000000000000000000000000000000000000000000000000","schema":"capsule-envelope/v1","seq":0}
        projection.json: "{}"
      says: projection
  passes:
    - files:
        journal.ndjson: |
          {"entry_hash":"6a197d633d33518eb0be85605468821180a3b57f5fea40c4600af408dc57fa21","parent_hash":"0000000000000000000000000000000000000000000000000000000000000000","schema":"capsule-envelope/v1","seq":0}
