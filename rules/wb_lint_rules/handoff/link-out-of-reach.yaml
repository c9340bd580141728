summary: A handoff relies on a file that is neither in git nor in this folder
subject: handoff
level: warning
opt_in: true
when: is_readable && !is_foreign
forbid: links_out_of_reach
message: The handoff points at "{item}", which is not in this checkout, so it cannot be verified
cause: "{path} points at files that are not in this checkout"
help: |
  Get the file from whoever wrote the handoff, and link it by its path within the repository.

  `wb-lint resume` runs this rule. A file that git ignores will do, as long as it is here.
blind_spots:
  - Nothing outside the repository is opened, so the file may well be there.
  - shared: mentioned-paths
examples:
  given: {.gitignore: "logs/\n", HANDOFF.md: "Read [the log](logs/run.txt).\n\nNext: skip empty rows.\n"}
  fails:
    - {git: true, files: {}}
  passes:
    - {git: true, files: {logs/run.txt: "4 passed\n"}}
