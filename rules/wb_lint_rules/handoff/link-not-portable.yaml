summary: A handoff points at a file that a fresh checkout lacks
subject: handoff
level: warning
level_from: if(commits_since_edit > `20`, 'note', null)
let:
  on_one_machine: item.state == 'absolute' || item.state == 'ignored'
  beside_the_repository: item.state == 'outside' && item.written_as == 'text'
  left_out_of_the_commit: item.is_untracked && is_committed
  is_output_of_a_run: item.is_evidence && (item.state == 'absolute' || item.written_as == 'text')
  is_personal_path: matches(item.target, '^(file://)?/?([A-Za-z]:)?[/\\](Users|home)[/\\]')
when: is_readable && !is_foreign
forbid: links[?is_followed]
where: on_one_machine || beside_the_repository || left_out_of_the_commit
sensitivity: private
message: The handoff points at "{item.target}", which git ignores, so a fresh checkout cannot follow it
cause: "{path} points at files that a fresh checkout cannot follow"
cases:
  - if: beside_the_repository
    level: note
    message: The handoff points at "{item.target}", outside the repository, so a fresh checkout cannot follow it
  - if: item.is_untracked
    message: The handoff points at "{item.target}", which was never added to git, so a fresh checkout cannot follow it
  - if: item.state == 'absolute' && (is_ignored || is_output_of_a_run || is_personal_path)
    level: note
    message: &absolute The handoff points at a file by its absolute path, so a fresh checkout cannot follow it
  - if: item.state == 'absolute'
    message: *absolute
  - if: is_ignored || is_output_of_a_run
    level: note
identity: item.target
help: |
  Copy what the next session needs into a committed file, leaving out anything private, and link that by its path
  within the repository.

  It is only a note for a path beside the repository, for a log or result (unless it is a link to an ignored file),
  and in a handoff that git ignores too. So is a path in someone's home folder, which `privacy/personal-path` reports.
blind_spots:
  - shared: mentioned-paths
  - While the handoff has uncommitted changes, an untracked file is taken to be on its way into git with it.
examples:
  fails:
    - files: {HANDOFF.md: "Next: explain the failure in [the log](/tmp/import.log).\n"}
      level: note
    - files: {.gitignore: "drafts/\n", HANDOFF.md: "Next: skip empty rows as [agreed](drafts/limits.md).\n"}
      level: warning
    - files: {HANDOFF.md: "Read `~/plans/limits.md` first. Next: skip empty rows.\n"}
      level: warning
    - files: {HANDOFF.md: "Next: skip empty rows as [agreed](/home/k{{upper:7}}/limits.md).\n"}
      level: note
  passes:
    - files: {docs/plan.md: "Skip empty rows.\n", HANDOFF.md: "Next: run `/usr/bin/make` as [planned](/docs/plan.md).\n"}
