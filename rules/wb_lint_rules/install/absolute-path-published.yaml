summary: A public receipt holds an absolute path
subject: install
level: error
sensitivity: private
when: format == 'receipt' && data.visibility == 'public'
forbid: locations[?matches(value, '^(/|\\\\|[A-Za-z]:[/\\\\]|file:/|~[A-Za-z])')]
message: "`{item.field}` is an absolute path, which publishes one machine's layout and cannot be checked on any other"
help: >-
  Write it from the repository root, or from `~/` for the home folder. Or set `visibility: local` and keep the receipt
  out of git.
blind_spots: [Paths in key values and `x-` fields are left to the privacy pack.]
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, visibility: public, root: /srv/app/.claude}"}
    - files: {kit.receipt.yaml: '{schema: wb-lint/install-receipt/v1, visibility: public, root: D:\app}'}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, visibility: public, root: ~/.claude}"}
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, visibility: local, root: /srv/app/.claude}"}
