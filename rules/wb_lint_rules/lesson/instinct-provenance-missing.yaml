summary: An instinct does not say where it came from
subject: instinct-file
level: warning
forbid: instincts[?!(fields.source || fields.source_repo || fields.imported_from || fields.promoted_from)]
message: The instinct {item.id} has no `source`, so nobody can tell an observation from an import or a guess
help: Add a `source:` line, such as `session-observation` or `repo-curation`.
blind_spots: [A source is taken at its word; the text under Evidence is not read.]
examples:
  fails:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\n---\n"}
  passes:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\nsource: session-observation\n---\n"}
