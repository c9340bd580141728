summary: A receipt says `loaded`, with no reload receipt from the host
subject: install
level: error
when: format == 'receipt' && data.state == 'loaded'
assert: contains(keys(data), 'reload')
at: data.state
message: "{component} is recorded as loaded with no `reload`, while a running agent may still use the old copy"
help: Name the host's reload receipt in `reload`, or set the state to `installed`.
blind_spots:
  - shared: reload-content
examples:
  fails:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, state: loaded}"}
  passes:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, state: installed}"}
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, state: loaded, reload: {path: reload.json}}"}
