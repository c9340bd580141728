summary: A handoff points at a file that is not in the repository
subject: handoff
level: warning
level_from: if(commits_since_edit > `20`, 'note', null)
let:
  missing: links[?is_followed && state == 'missing']
  leading_out: links[?is_followed && state == 'outside' && written_as == 'link']
when: is_readable && !is_foreign
forbid: "[missing, leading_out, removed_files][]"
not_run: links[?is_followed && state == 'unknown'].reason
message: The handoff points at "{item.target}", which does not exist, so the next session goes on without it
cause: "{path} points at files that are not in the repository, so the next session goes on without them"
cases:
  - if: item.state == 'outside'
    message: The handoff points at "{item.target}", which leads outside the repository, so the next session goes on without it
  - if: item.reason
    message: The handoff points at "{item.target}", which is spelled "{item.reason}" here, so the next session goes on without it
  - if: item.namesake
    message: The handoff points at "{item.target}", which does not exist; has it moved to {item.namesake}?
identity: item.target
help: |
  Correct the path, or commit the file.

  A link is tried from the handoff's folder and from each one above. A path in plain text or code counts only where
  the reader is sent to it ("read", "see", required reading) or it is given as a receipt, and in the next task if git
  shows that the file was removed.
blind_spots:
  - shared: mentioned-paths
  - Web links and the part after `#` are not followed.
examples:
  given: {docs/plan.md: "Skip empty rows.\n"}
  fails:
    - files: {HANDOFF.md: "Next: follow [the plan](docs/Plan.md).\n"}
      says: docs/plan.md
    - files: {HANDOFF.md: "Read `docs/limits.md` first. Next: skip empty rows.\n"}
    - files: {HANDOFF.md: "Next: follow [the plan](notes/plan.md).\n"}
      says: moved to docs/plan.md
    - earlier: {src/rows.py: "old\n"}
      files: {HANDOFF.md: "Next: skip empty rows in `src/rows.py`.\n"}
  passes:
    - files: {HANDOFF.md: "Read [the plan](docs/plan.md#rows).\n## Next\nCreate [a test](tests/test_rows.py).\n"}
