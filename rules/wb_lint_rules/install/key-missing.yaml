summary: A configuration key that an installer owns is not there
subject: install
level: error
sensitivity: private
forbid: inspections[?thing == 'key' && state == 'missing']
not_run: inspections[?thing == 'key' && state == 'unknown'].join('', [name, ' is unknown, as ', cause])
related: item.found_at
message: >-
  {component} owns {item.name}, which is not set{if(item.others > `0`,
  join('', ['. With ', item.cause, ', ', counted(item.others, 'more owned key'), ' went too']), '')}
help: >-
  Set the key again by hand, to the value that the receipt records. If it was removed on purpose, take it out of the
  receipt.
blind_spots: [A key that the installer set and did not list is not seen.]
examples:
  given:
    kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ., keys: [{file: s.json, pointer: /a/b, owned: true}]}"
  fails:
    - files: {s.json: '{"a": {}}'}
  passes:
    - files: {s.json: '{"a": {"b": null}}'}
  not_run:
    - files: {s.json: "{"}
