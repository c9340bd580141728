summary: A handoff points at a file that a fresh checkout lacks
subject: handoff
level: note
when: is_readable && !is_foreign
forbid: links[?is_followed && (state == 'absolute' || state == 'ignored' || (state == 'outside' && written_as == 'text'))]
sensitivity: private
message: >-
  The handoff points at
  {if(item.state == 'absolute', 'a file by its absolute path', join('', ['"', item.target, '"', if(item.state == 'ignored', ', which git ignores', ', outside the repository')]))},
  so a fresh checkout cannot follow it
identity: item.target
help: Commit the file, and link it by its path within the repository.
blind_spots:
  - A path that is only mentioned, such as a tool's location, is not taken for an artifact.
  - A file that is untracked, but not ignored, is taken to be on its way into git.
examples:
  fails:
    - files: {HANDOFF.md: "Next: explain the failure in [the log](/tmp/import.log).\n"}
    - files: {.gitignore: "out/\n", HANDOFF.md: "Next: explain the failure in [the log](out/import.log).\n"}
  passes:
    - files: {docs/plan.md: "Skip empty rows.\n", HANDOFF.md: "Next: run `/usr/bin/make` as [planned](/docs/plan.md).\n"}
