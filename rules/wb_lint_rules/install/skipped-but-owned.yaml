summary: A write that was skipped claims ownership
subject: install
level: error
forbid: entries[?action == 'skipped' && owned]
message: The installer skipped {item.name} yet claims to own it, so uninstall would remove what the user wrote
help: "Record `owned: false` for whatever the installer did not write."
blind_spots:
  - shared: false-created
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, files: [{path: a.md, action: skipped, owned: true}]}"}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, files: [{path: a.md, action: skipped, owned: false}]}"}
