summary: An install receipt breaks its schema
subject: install
level: error
when: format == 'receipt'
schema: install-receipt
# Each of these has a rule of its own.
let:
  skipped_but_owned: item.keyword == 'not'
  lacks_reload_or_undo: item.keyword == 'required' && matches(item.field, '^reload$|\.previous$')
  source_moves: item.keyword == 'pattern' && item.field == 'source.commit' && commit != null
where: "!(skipped_but_owned || lacks_reload_or_undo || source_moves)"
message: In this install receipt, {item.problem}
help: Have the installer write the field as the format asks. `wb-lint schema install-receipt` prints the schema.
blind_spots: [A field that is filled in need not be true.]
examples:
  fails:
    - files: {kit.receipt.yaml: "schema: wb-lint/install-receipt/v1\n"}
      says: "`source` is missing"
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, source: {package: kit, integrity: latest}}"}
      says: "`source.integrity` must be the package's digest"
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, files: [{path: a, action: created, owned: true}]}"}
      says: "`files[0].sha256` is missing"
  passes:
    - files:
        kit.receipt.yaml: |
          schema: wb-lint/install-receipt/v1
          visibility: public
          component: {name: kit, version: 1.4.0}
          source: {package: kit, integrity: "sha256:{{hex:64}}"}
          host: codex
          channel: stable
          root: .codex
          state: installed
          files: [{path: notes.md, action: skipped, owned: false, x-reason: exists}]
