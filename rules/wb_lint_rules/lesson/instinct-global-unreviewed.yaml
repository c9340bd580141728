summary: An instinct is global, and no review is recorded
subject: instinct-file
level: warning
forbid: >-
  instincts[?(fields.scope == 'global'
  || (fields.scope == null && (fields.source == 'auto-promoted' || fields.promoted_from || fields.promoted_date)))
  && !(fields.reviewed_by)]
message: The instinct {item.id} is global with no review on record, so what some projects did now steers all of them
help: |
  Review it and add a `reviewed_by:` line, or set `scope: project`.

  ECC promotes an instinct once two projects hold it with enough confidence, and records no reviewer. It ignores lines
  that it does not know, such as `reviewed_by`.
blind_spots:
  - Instincts in the home folder, where ECC keeps most, are not seen.
  - A reviewer's name is taken at its word.
examples:
  fails:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\nsource: auto-promoted\nscope: global\n---\n"}
  passes:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\nscope: global\nreviewed_by: platform-team\n---\n"}
