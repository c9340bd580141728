summary: An instinct has no end date, or is kept past it
subject: instinct-file
level: note
forbid: instincts[?!(fields.expires) || has_expired] | [:1]
identity: path
message: >-
  No `expires` date lies ahead for {instincts[?!(fields.expires) || has_expired].id}, so nothing prompts a review once
  the reason is gone
help: "Add a line such as `expires: 2030-01-01`, which ECC ignores and wb-lint checks, or keep the advice as a native lesson."
blind_spots: [ECC goes on applying an instinct after that date., An `expires` that is not YYYY-MM-DD never passes its date.]
examples:
  fails:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\n---\n"}
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\nexpires: 2020-01-01\n---\n"}
  passes:
    - files: {instincts/personal/a.md: "---\nid: a\nconfidence: 0.9\nexpires: 2999-01-01\n---\n"}
