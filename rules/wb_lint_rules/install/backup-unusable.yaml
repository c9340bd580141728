summary: The backup of a replaced file is missing or has changed
subject: install
level: error
forbid: inspections[?thing == 'backup' && (state == 'missing' || state == 'changed')]
not_run: inspections[?thing == 'backup' && state == 'unknown'].reason
related: item.found_at
identity: "[item.name, item.actual]"
message: The backup {item.name} is not the file that was replaced, so the replacement cannot be undone
cases:
  - if: item.state == 'missing'
    message: The backup {item.name} is not there, so the replacement cannot be undone
  - if: item.only_line_ends_differ
    message: The backup {item.name} has other line endings than the file that was replaced
help: >-
  Copy the replaced file to the backup's path before an uninstall needs it; git's history may have it. If another file
  lies there, move it aside first.
blind_spots: [A backup that matches its digest may itself have been made after the user's file was lost.]
examples:
  given:
    kit.receipt.yaml: |
      schema: wb-lint/install-receipt/v1
      root: .claude
      files: [{path: a.md, action: replaced, previous: {backup: a.bak, sha256: "{{text-sha256:mine}}"}}]
  fails:
    - {files: {}, says: is not there}
    - {files: {.claude/a.bak: theirs}, says: is not the file that was replaced}
  passes:
    - files: {.claude/a.bak: mine}
  not_run:
    - files: {.gitignore: "*.bak"}
