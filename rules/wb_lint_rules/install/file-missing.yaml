summary: A file that an installer owns is not there
subject: install
level: error
forbid: inspections[?thing == 'file' && state == 'missing']
not_run: >-
  inspections[?thing == 'file' && state == 'unknown']
  .join('', [if(others > `0`, join('', [name, ' and ', counted(others, 'more file'), ' are']), join('', [name, ' is'])),
  ' unknown, as ', cause])
identity: "[item.cause]"
message: >-
  {component} owns {item.name}, which is not there{if(item.others > `0`,
  join('', ['. With ', item.cause, ', ', counted(item.others, 'more owned file'), ' went too']), '')}
help: |
  Put the missing file back; git's history may have it. If it was removed on purpose, take it out of the receipt.

  Installing again also overwrites edits in the other owned files, so commit or copy them first.
blind_spots:
  - A file that the installer wrote and did not list is not seen.
  - A receipt whose state is `published` or `downloaded` lists a plan, which is not held against the files.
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
