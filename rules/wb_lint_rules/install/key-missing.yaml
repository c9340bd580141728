summary: A configuration key that an installer owns is not there
subject: install
level: error
sensitivity: private
forbid: inspections[?thing == 'key' && state == 'missing']
not_run: inspections[?thing == 'key' && state == 'unknown'].reason
related: item.found_at
message: "{component} owns {item.name}, which is not set"
cases:
  - if: item.others > `0`
    message: "{component} owns {item.name} and {counted(item.others, 'more key')}, but {item.cause} is not there"
help: >-
  Set the key again by hand, to the value that the receipt records. If it was removed on purpose, take it out of the
  receipt.
blind_spots:
  - shared: unlisted-writes
examples:
  given:
    kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ., keys: [{file: s.json, pointer: /a/b, owned: true}]}"
  fails:
    - files: {s.json: '{"a": {}}'}
  passes:
    - files: {s.json: '{"a": {"b": null}}'}
  not_run:
    - files: {s.json: "{"}
