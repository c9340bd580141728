summary: A candidate has changed since the commit that its result names
subject: eval-result
level: error
let:
  admits_failure: format != 'receipt' && stated != null && stated != 'PASS'
when: "!is_history && !admits_failure"
forbid: bindings[?state == 'differs' && commit != null]
not_run: bindings[?commit != null].reason
identity: "[item.path, item.actual]"
related: item.target
message: "The {item.role} {item.path} is not as it was at commit {item.commit}, where it was measured: see {item.changed_files}"
help: Run the eval again and write a new receipt. `wb-lint receipt` binds by digest, which outlives a squash merge.
blind_spots:
  - The run may have seen uncommitted edits on top of that commit.
  - A change of file mode, or of a submodule, is not seen.
examples:
  given: {skill/SKILL.md: New text}
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, commit: "{{commit}}"}
      earlier: {skill/SKILL.md: Old text}
  passes:
    - files:
        README.md: New text
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, commit: "{{commit}}"}
      earlier: {README.md: Old text}
  not_run:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          candidate: {path: skill, commit: "{{hex:40}}"}
      git: true
      says: lacks commit
