summary: A receipt lists one file or key twice
subject: install
level: warning
when: format == 'receipt'
forbid: entries[?repeated]
message: "{item.name} is listed twice, so it is unclear which entry uninstall follows"
help: >-
  Merge the entries into one that says what the installer did. Keep the oldest `previous`, which leads to the user's own
  version.
blind_spots:
  - shared: letter-case
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ., files: [{path: a.md}, {path: ./a.md}]}"}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ., files: [{path: a.md}, {path: b/a.md}]}"}
