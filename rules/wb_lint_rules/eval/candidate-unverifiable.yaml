summary: A PASS names a candidate that cannot be checked here
subject: eval-receipt
level: error
opt_in: true
when: stated == 'PASS'
forbid: bindings[?role == 'candidate' && state == 'unknown']
identity: item.path
message: "This PASS cannot be tied to its candidate: {item.reason}"
help: Write the receipt with `wb-lint receipt`, which binds by digest, or check out the whole history and the LFS files.
blind_spots:
  - shared: digest-is-no-run
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill, commit: "{{hex:40}}"}
      git: true
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          candidate: {path: skill, sha256: "{{sha256:skill}}"}
