summary: The reload receipt that a receipt names is missing or has changed
subject: install
level: error
forbid: "[reload][?state == 'missing' || state == 'differs']"
not_run: reload.reason
identity: "[item.path, item.actual]"
message: The reload receipt {item.path} has changed, so nothing shows that the host loaded {component}
cases:
  - if: item.state == 'missing'
    message: The reload receipt {item.path} is not there, so nothing shows that the host loaded {component}
  - if: item.only_line_ends_differ
    message: The reload receipt {item.path} has other line endings than were recorded, so its digest does not match
help: Reload the host and record its new receipt, or remove `reload` and set the state to `installed`.
blind_spots:
  - shared: reload-content
examples:
  given:
    kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, reload: {path: reload.txt, sha256: '{{text-sha256:v2}}'}}"
  fails:
    - {files: {}, says: is not there}
    - {files: {reload.txt: v1}, says: has changed}
  passes:
    - files: {reload.txt: v2}
