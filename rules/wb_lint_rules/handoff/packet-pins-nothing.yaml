summary: A task-pipeline packet pins no file
subject: handoff-packet
level: warning
opt_in: true
when: problem == null
assert: length(pinned) > `0`
message: The packet pins no file by its digest, so nothing shows that it was planned for this checkout
help: |
  Issue the packet again, with the address and SHA-256 of an input.

  `wb-lint resume` runs this rule.
blind_spots:
  - Files that the packet does not pin may have changed.
examples:
  given: {brief.md: "Skip empty rows.\n"}
  fails:
    - files: {t1.json: '{"schema_version": "execution-packet/1", "inputs": []}'}
  passes:
    - files:
        t1.json: '{"schema_version": "execution-packet/1", "inputs": [{"address": "brief.md", "sha256": "{{sha256:brief.md}}"}]}'
