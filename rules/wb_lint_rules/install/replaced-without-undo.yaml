summary: A file or key was replaced, and nothing was kept with which to undo it
subject: install
level: error
forbid: entries[?action == 'replaced' && !has_previous]
message: The installer replaced {item.name} and recorded no `previous`, so uninstall cannot bring the user's version back
help: "Record `previous: {sha256, backup}` for a file, and `previous: {value}` for a key."
blind_spots:
  - shared: false-created
  - ECC's state does not say what it replaced.
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, keys: [{file: s.json, pointer: /a, action: replaced}]}"}
      says: /a in s.json
  passes:
    - about: a previous value of null is a value
      files:
        kit.receipt.yaml: |
          schema: wb-lint/install-receipt/v1
          keys: [{file: s.json, pointer: /a, action: replaced, previous: {value: null}}]
