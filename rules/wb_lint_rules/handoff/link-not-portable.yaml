summary: A handoff points at a file that a fresh checkout lacks
subject: handoff
level: warning
level_from: if(is_ignored || item.state == 'outside' || (item.is_evidence && (item.state == 'absolute' || item.written_as == 'text')), 'note', null)
when: is_readable && !is_foreign
forbid: links[?is_followed]
where: item.state == 'absolute' || item.state == 'ignored' || (item.state == 'outside' && item.written_as == 'text') || (item.is_untracked && is_committed)
sensitivity: private
message: >-
  The handoff points at
  {if(item.state == 'absolute', 'a file by its absolute path', join('', ['"', item.target, '"', if(item.state == 'ignored', ', which git ignores', if(item.is_untracked, ', which was never added to git', ', outside the repository'))]))},
  so a fresh checkout cannot follow it
identity: item.target
help: |
  Copy what the next session needs into a committed file, leaving out anything private, and link that by its path
  within the repository.
blind_spots:
  - A path that is only mentioned, such as a tool's location, is not taken for an artifact.
  - While the handoff has uncommitted changes, an untracked file is taken to be on its way into git with it.
examples:
  fails:
    - files: {HANDOFF.md: "Next: explain the failure in [the log](/tmp/import.log).\n"}
      level: note
    - files: {.gitignore: "drafts/\n", HANDOFF.md: "Next: skip empty rows as [agreed](drafts/limits.md).\n"}
      level: warning
    - files: {HANDOFF.md: "Read `~/plans/limits.md` first. Next: skip empty rows.\n"}
      level: warning
  passes:
    - files: {docs/plan.md: "Skip empty rows.\n", HANDOFF.md: "Next: run `/usr/bin/make` as [planned](/docs/plan.md).\n"}
