summary: A file of an exported copy is not as it was exported
subject: export-manifest
level: error
forbid: entries[?state == 'differs' || state == 'missing' || state == 'outside']
not_run: entries[].reason | [:10]
identity: "[item.path, item.actual]"
cases:
  - if: item.only_line_ends_differ
    message: "{item.path} has changed since it was exported, but only in its line ends"
  - if: item.state != 'differs'
    message: "{item.path} was exported, and is no longer in the copy"
message: "{item.path} has changed since it was exported, so it is not the file that was scanned and listed"
cause: The copy that {path} lists has changed since it was exported
help: Ask for a new copy. If the copy is yours, change the originals and run `wb-lint export` again.
blind_spots:
  - The manifest is not signed. Someone who edits a file can edit its digest there too.
  - A file that was added to the copy is not reported, unless it lies in a folder that a receipt names.
examples:
  given:
    public/wb-lint-manifest.json: |
      {"schema": "wb-lint/export-manifest/v1", "files": [
        {"path": "run.log", "sha256": "{{text-sha256:1 failed}}", "source_sha256": "{{text-sha256:1 failed}}"}]}
  fails:
    - files: {public/run.log: 1 passed}
      says: has changed
    - files: {public/other.log: 1 failed}
      says: no longer in the copy
  passes:
    - files: {public/run.log: 1 failed}
