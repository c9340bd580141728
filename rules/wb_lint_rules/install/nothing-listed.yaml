summary: A receipt says that a component is installed, and lists nothing
subject: install
level: warning
when: format == 'receipt' && (data.state == 'installed' || data.state == 'loaded')
assert: data.files != `[]` || !!(data.keys)
at: data.files
message: "{component} is recorded as {data.state} with no file and no key, so nothing can be checked or undone"
help: List what the installer wrote or skipped, or set the state to `downloaded`.
blind_spots: [A list that has some entries may still lack others.]
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, state: installed, files: []}"}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, state: installed, files: [], keys: [{file: s.json}]}"}
