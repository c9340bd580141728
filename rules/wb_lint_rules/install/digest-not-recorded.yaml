summary: ECC's install state has owned files without a digest
subject: install
level: note
when: format == 'ecc'
forbid: inspections[?thing == 'file' && state == 'unverified']
identity: path
message: >-
  ECC recorded no digest for {counted(sum([item.others, `1`]), 'owned file')}, so an edit cannot be told from the
  installed text
help: >-
  Commit or copy the installed files, since ECC overwrites any edit in them. Then install a release of ECC that records
  `contentSha256`.
blind_spots: [Files that are missing or cannot be read are not counted.]
examples:
  given: {.cursor/a.md: text}
  fails:
    - files:
        .cursor/ecc-install-state.json: >
          {"operations": [{"kind": "copy-file", "ownership": "managed", "destinationPath": "a.md"}]}
  passes:
    - files:
        .cursor/ecc-install-state.json: >
          {"operations": [{"kind": "copy-file", "ownership": "managed", "destinationPath": "a.md",
                           "contentSha256": "{{text-sha256:text}}"}]}
