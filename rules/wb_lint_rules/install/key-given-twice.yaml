summary: An install receipt gives one key twice
subject: install
level: error
when: format == 'receipt'
forbid: duplicate_keys
message: The key "{item.key}" is given twice, and all but its last value is lost
help: >-
  Merge the two values under one key, so that no entry is lost.
blind_spots: [Only the last value is checked by the other rules.]
examples:
  fails:
    - files: {kit.receipt.yaml: "schema: wb-lint/install-receipt/v1\nfiles: []\nfiles: []\n"}
  passes:
    - files: {kit.receipt.yaml: "schema: wb-lint/install-receipt/v1\nfiles: [{path: a}, {path: b}]\n"}
