summary: A configuration key that an installer owns holds another value
subject: install
level: error
sensitivity: private
forbid: inspections[?thing == 'key' && state == 'changed']
not_run: inspections[?thing == 'key'].reason
related: item.found_at
message: "{item.name} no longer holds the value that {component} set, so the next update meets a conflict or sets it back"
help: >-
  To keep the new value, take the key out of the installer's ownership, with `owned: false` in a receipt. Otherwise note
  the value, and set that one key back by hand.
blind_spots: [Another settings file may override the key.]
examples:
  given:
    kit.receipt.yaml: |
      {schema: wb-lint/install-receipt/v1, root: ., keys: [{file: s.toml, pointer: /strict, owned: true, value: true}]}
  fails:
    - files: {s.toml: strict = 1}
  passes:
    - about: the user's own keys are free
      files: {s.toml: "strict = true\ncolour = false\n"}
