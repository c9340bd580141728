summary: A result's own hash, or an id that it repeats, does not agree
subject: eval-result
level: error
forbid: mismatches
message: The {item.what} is "{item.values[0]}", and the rest of this result gives "{item.values[1]}"; it was edited, or belongs to another run
help: Have its tool write the file again, or compare it with its last commit (`git diff`) to find the edit.
blind_spots: [A hash that a file holds of itself can be computed anew by whoever edits it.]
examples:
  fails:
    - files:
        result.json: |
          {"schema_version": "execution-result/1", "packet_id": "T-1", "grant": {"packet_id": "T-2"}}
    - files:
        receipt.json: |
          {"schema": "capsule-receipt/v1", "receipt_hash": "{{hex:64}}"}
      says: receipt hash
  passes:
    - files:
        result.json: |
          {"schema_version": "execution-result/1", "packet_id": "T-1", "grant": {"packet_id": "T-1"}}
