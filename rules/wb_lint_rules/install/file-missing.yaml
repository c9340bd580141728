summary: A file that an installer owns is not there
subject: install
level: error
forbid: inspections[?thing == 'file' && state == 'missing']
not_run: inspections[?thing == 'file' && state == 'unknown'].reason
identity: "[item.cause]"
message: "{component} owns {item.name}, which is not there"
cases:
  - if: item.others > `0`
    message: "{component} owns {item.name} and {counted(item.others, 'more file')} in {item.cause}, which is not there"
help: |
  Put the missing file back; git's history may have it. If it was removed on purpose, take it out of the receipt.

  Installing again also overwrites edits in the other owned files, so commit or copy them first.
blind_spots:
  - shared: unlisted-writes
  - A receipt whose state is `published` or `downloaded` lists a plan, which is not compared with the files.
examples:
  given:
    kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: .claude, files: [{path: a.md, owned: true}]}"
  fails:
    - files: {a.md: in the wrong folder}
  passes:
    - files: {.claude/a.md: text}
    - about: it is not installed yet
      files:
        kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ., state: downloaded, files: [{path: a, owned: true}]}"
  not_run:
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ~/.claude, files: [{path: a, owned: true}]}"}
      says: the root ~/.claude
