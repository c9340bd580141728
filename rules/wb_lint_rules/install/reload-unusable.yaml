summary: The reload receipt that a receipt names is missing or has changed
subject: install
level: error
forbid: "[reload][?state == 'missing' || state == 'differs']"
not_run: reload.reason
identity: "[item.path, item.actual]"
message: >-
  The reload receipt {item.path} {if(item.state == 'missing', 'is not there', 'has changed')}{if(item.only_line_ends_differ,
  ' (in its line endings only)', '')}, so nothing shows that the host loaded {component}
help: Reload the host and record its new receipt, or remove `reload` and set the state to `installed`.
blind_spots: ["The reload receipt's content is not read, so it may be for another version or session."]
examples:
  given:
    kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, reload: {path: reload.txt, sha256: '{{text-sha256:v2}}'}}"
  fails:
    - {files: {}, says: is not there}
    - {files: {reload.txt: v1}, says: has changed}
  passes:
    - files: {reload.txt: v2}
