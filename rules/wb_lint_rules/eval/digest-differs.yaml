summary: A file has changed since the run that a result records
subject: eval-result
level: error
let:
  admits_failure: format != 'receipt' && stated != null && stated != 'PASS'
when: "!is_history && !admits_failure"
forbid: bindings[?state == 'differs' && commit == null]
not_run: bindings[?commit == null].reason
identity: "[item.role, item.path, item.actual]"
related: item.target
cases:
  - if: item.only_line_ends_differ
    message: The {item.role} {item.path} has changed since this result was recorded, but only in its line ends
  - if: command
    message: >-
      The {item.role} {item.path} has changed since this result was recorded, so the result is not for these bytes.
      To run it again: wb-lint receipt --out {path} -- {command}
message: The {item.role} {item.path} has changed since this result was recorded, so the result is not for these bytes
help: |
  Run the eval again and write a new receipt: `wb-lint receipt --out RECEIPT -- COMMAND`.

  A receipt for earlier bytes is history, and no fault, once a current one covers the same candidate and taskset.
blind_spots:
  - shared: digest-is-no-run
  - shared: digest-can-be-edited
  - What the candidate loads from outside its own path is not bound, nor are its files that git ignores.
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, sha256: "{{hex:64}}"}
      says: The candidate skill has changed
    - files:
        tasks.txt: "one\r\n"
        lf.txt: "one\n"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          taskset: {path: tasks.txt, sha256: "{{sha256:lf.txt}}"}
      says: only in its line ends
  passes:
    - about: the digest decides after a squash merge
      files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, sha256: "sha256:{{sha256:skill}}", commit: "{{hex:40}}"}
    - about: history
      files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, sha256: "{{hex:64}}"}
        b.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, sha256: "{{sha256:skill}}"}
  not_run:
    - files:
        skill/SKILL.md: "version https://git-lfs.github.com/spec/v1\n"
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, sha256: "{{hex:64}}"}
      says: LFS
