summary: A file that an installer owns has been edited
subject: install
level: error
forbid: inspections[?thing == 'file' && state == 'changed']
not_run: inspections[?thing == 'file'].reason
related: item.found_at
identity: "[item.name, item.actual]"
message: "{item.name} differs from what {component} installed, so the next update meets a conflict or overwrites the edit"
cases:
  - if: item.only_line_ends_differ
    message: "{item.name} has other line endings than what {component} installed, so the next update takes it for edited"
help: >-
  To keep the edit, take the file out of the installer's ownership, with `owned: false` in a receipt. Only if you want
  the installed text back, commit or copy the file and install again, which overwrites the edit.
blind_spots:
  - Whoever edits the file can edit its digest too.
  - shared: not-loaded
examples:
  given:
    kit.receipt.yaml: |
      schema: wb-lint/install-receipt/v1
      root: .claude
      files: [{path: a.md, owned: true, sha256: "{{text-sha256:theirs}}"}]
  fails:
    - files: {.claude/a.md: mine}
  passes:
    - files: {.claude/a.md: theirs}
  not_run:
    - about: ECC 2.0.0 records no digests
      files:
        kit.receipt.yaml: null
        .cursor/a.md: text
        .cursor/ecc-install-state.json: >
          {"target": {"root": "/srv/.cursor"},
           "operations": [{"kind": "copy-file", "ownership": "managed", "destinationPath": "/srv/.cursor/a.md"}]}
      says: no digest is recorded
