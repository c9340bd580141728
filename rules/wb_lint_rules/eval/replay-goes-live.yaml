summary: A replay calls the live service when a fixture is missing
subject: eval-receipt
level: error
when: data.execution.mode == 'replay' && checker_exit != 'never ran' && !is_history
assert: data.execution.on_missing_fixture != 'live' && (stated != 'PASS' || data.execution.fixtures != `[]`)
at: data.execution.on_missing_fixture
message: >-
  This replay {if(data.execution.on_missing_fixture == 'live', 'goes live when a fixture is missing', 'passed with no fixture at all')},
  so its result may rest on answers that nobody recorded
help: Make a missing fixture stop the run and list the fixtures, or record the mode as `live`.
blind_spots: [The receipt is taken at its word; the runner's real behaviour is not observed.]
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          execution: {mode: replay, on_missing_fixture: live}
  passes:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          execution: {mode: replay, on_missing_fixture: stop}
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          execution: {mode: live, on_missing_fixture: live}
