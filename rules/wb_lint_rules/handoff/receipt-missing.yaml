summary: Completed work has no receipt
subject: handoff
level: warning
opt_in: true
when: is_readable && has_substance
forbid: completed[?!has_receipt]
message: '"{item.text}" is given as done with nothing to check it by, so the next session builds on a bare claim'
cause: "{path} gives work as done with nothing to check it by"
help: |
  Add the commit, or link the log or result that shows it.

  A receipt in a section such as "Verification" stands for all the completed work. A link to source code is none.
blind_spots:
  - A receipt is not opened, so it may show something else, or a failure.
  - What follows "confirmed by" is taken on trust.
examples:
  given: {logs/rows.txt: "4 passed\n", importer.py: ""}
  fails:
    - files: {HANDOFF.md: "## Done\n- [The importer](importer.py) skips empty rows; the build is green.\n"}
  passes:
    - files: {HANDOFF.md: "## Done\n- The importer skips empty rows ([log](logs/rows.txt)).\n- Dates parse (4be91c07d2).\n"}
