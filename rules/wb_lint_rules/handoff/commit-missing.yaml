summary: A handoff names a commit that is not in the history
subject: handoff
level: warning
level_from: if(commits_since_edit > `20`, 'note', null)
let:
  missing: commits[?!exists]
when: is_readable && !is_foreign
assert: "!missing || history_gap != null"
at: missing[0]
related: missing[1:9]
message: No branch or tag of this clone leads to commit {missing[].id}, so the state that the handoff describes cannot be checked
cause: No branch or tag of this clone leads to commit {missing[].id}, which several handoffs name
help: |
  Push or fetch the commit. If it was squashed or rebased, name the one that replaced it, or archive the handoff.

  In a shallow or single-branch clone the check is NOT_RUN; in GitHub Actions, check out with `fetch-depth: 0`.
blind_spots:
  - shared: this-clone
  - An id is read only after a word such as "commit" or "HEAD", or in a section on the source revision.
  - shared: newest-entry
examples:
  fails:
    - files: {HANDOFF.md: "Commit: 4be91c07d2\n\nNext: skip empty rows.\n"}
      git: true
  passes:
    - about: An earlier entry of a log, and a database's revision.
      files:
        HANDOFF.md: |
          # Handoff
          ## State on 2026-03-02
          Migration head `77aa31bc09de` is applied.

          Next: skip empty rows.
          ## State on 2026-03-01
          Commit: 4be91c07d2
    - files: {HANDOFF.md: "Commit: {{commit}}\n\nNext: skip empty rows in build 4be91c07d2.\n"}
  not_run:
    - files: {HANDOFF.md: "Commit: 4be91c07d2\n\nNext: skip empty rows.\n"}
