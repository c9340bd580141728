summary: A failed approach has no reason
subject: handoff
level: warning
opt_in: true
when: is_readable && has_substance
forbid: failed[?!has_reason]
message: '"{item.text}" is given as failed without a reason, so the next session cannot tell whether to try it again'
cause: "{path} gives approaches as failed without a reason"
help: Say why it failed, with the error or the measurement.
blind_spots:
  - Any explanation counts as a reason, and so does a long description.
  - Lists of pitfalls or lessons need no reasons.
examples:
  fails:
    - files: {HANDOFF.md: "## Failed approaches\n- Tried a streaming CSV parser. It did not work.\n"}
  passes:
    - files: {HANDOFF.md: "## Failed approaches\n- A streaming CSV parser: it splits quoted line ends.\n"}
