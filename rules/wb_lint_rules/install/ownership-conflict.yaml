summary: Two receipts own the same file or key
subject: install
level: error
forbid: shared_ownership
related: item.also_at
identity: "[item.name, item.receipt]"
message: >-
  {component} owns {item.name}, which {item.component} claims too in {item.receipt}, so updating or removing one breaks
  the other
cases:
  - if: item.others > `0`
    message: >-
      {component} owns {item.name} and {counted(item.others, 'more path')}, which {item.component} claims too in
      {item.receipt}, so updating or removing one breaks the other
help: >-
  Let one component own it, and record `owned: false` in the other's receipt. Before you delete a receipt that a later
  install has replaced, move its `previous` entries to the new one: they lead to the user's own files.
blind_spots:
  - Receipts that git ignores, or that lie outside the repository, are not seen.
  - shared: letter-case
examples:
  given:
    a.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: .claude, keys: [{file: s.json, pointer: /env/A, owned: true}]}"
  fails:
    - about: one owns the whole file, under another root
      files: {b.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ., files: [{path: .claude/s.json, owned: true}]}"}
  passes:
    - about: different keys of one file
      files:
        b.receipt.yaml: |
          {schema: wb-lint/install-receipt/v1, root: .claude, keys: [{file: s.json, pointer: /env/AB, owned: true}]}
