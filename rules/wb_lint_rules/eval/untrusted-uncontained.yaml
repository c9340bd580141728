summary: Untrusted code ran with no operating-system boundary around it
subject: eval-receipt
level: error
let:
  ran: data.execution.mode != 'static' && checker_exit != 'never ran'
when: data.execution.candidate_trusted == false && ran && !is_history
assert: "!contains(['none', 'worktree', 'process'], data.execution.containment)"
at: data.execution.containment
message: An untrusted candidate ran with containment "{data.execution.containment}", so it could read credentials or rewrite its own checker
help: Run it in a container, a virtual machine or an OS sandbox. With none at hand, only inspect it and record NOT_RUN.
blind_spots: [A container is taken at the receipt's word; its mounts and its network are not seen.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          execution: {mode: live, candidate_trusted: false, containment: worktree}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          execution: {mode: live, candidate_trusted: true, containment: worktree}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          execution: {mode: static, candidate_trusted: false, containment: none}
