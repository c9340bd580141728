summary: A handoff's evidence was changed after the handoff
subject: handoff
level: warning
opt_in: true
when: is_readable && !is_foreign
forbid: evidence_changed
message: The receipt {item} was changed after the handoff was committed, so it may no longer show what the handoff says
cause: Receipts of {path} were changed after it was committed
help: |
  Read the receipt, and bring the handoff up to date with it.

  `wb-lint resume` runs this rule.
blind_spots:
  - A handoff that is not committed has no date to compare with.
examples:
  given: {HANDOFF.md: "## Done\n- Header found ([log](logs/run.txt)).\n## Next\nSkip empty rows.\n"}
  fails:
    - earlier: {logs/run.txt: "4 passed\n"}
      files: {logs/run.txt: "1 failed\n"}
  passes:
    - git: true
      files: {logs/run.txt: "4 passed\n"}
