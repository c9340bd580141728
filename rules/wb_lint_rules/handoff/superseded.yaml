summary: A later handoff, or a result, has replaced this handoff
subject: handoff
level: warning
opt_in: true
assert: superseded_by == null
message: "{superseded_by} has replaced this handoff, so its next task may be done already"
help: |
  Resume from the newest handoff.

  `wb-lint resume` runs this rule. Otherwise an earlier handoff of a series is judged only if you name it.
blind_spots:
  - A series is known only by the dates or versions in its paths.
examples:
  fails:
    - files:
        t1.json: '{"schema_version": "execution-packet/1", "id": "T1", "intent": "Skip empty rows."}'
        r1.json: '{"schema_version": "execution-result/1", "packet_id": "T1"}'
      says: r1.json
  passes:
    - files: {HANDOFF.md: "Next: skip empty rows.\n"}
