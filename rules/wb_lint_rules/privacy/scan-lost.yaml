summary: A change puts a file out of reach of the search for secrets
subject: harness-file
level: warning
when: length(unscanned) > `0`
assert: '!was_scanned_before'
identity: path
message: "This file was searched for secrets before this change, and now it cannot be: {unscanned[0]}"
help: |
  Keep the file as text, and within the limits; a long log can be split. If it must be as it is, look through it for
  secrets yourself and add a suppression that says so.
blind_spots:
  - It is judged only for a change, with `--changed-since` or `--staged`.
  - A new file that cannot be searched is only NOT_RUN; `--fail-on-not-run` makes that fail.
examples:
  fails:
    - files: {evidence/run.log: "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"}
      earlier: {evidence/run.log: 12 passed}
      compare: true
      says: Git LFS
  passes:
    - files: {evidence/run.log: 13 passed}
      earlier: {evidence/run.log: 12 passed}
      compare: true
