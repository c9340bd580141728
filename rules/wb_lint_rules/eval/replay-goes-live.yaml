summary: A replay calls the live service when a fixture is missing
subject: eval-receipt
level: error
let:
  goes_live: data.execution.on_missing_fixture == 'live'
  passed_without_fixtures: stated == 'PASS' && data.execution.fixtures == `[]`
when: data.execution.mode == 'replay' && checker_exit != 'never ran' && !is_history
assert: "!goes_live && !passed_without_fixtures"
at: data.execution.on_missing_fixture
cases:
  - if: goes_live
    message: This replay goes live when a fixture is missing, so its result may rest on answers that nobody recorded
message: This replay passed with no fixture at all, so its result may rest on answers that nobody recorded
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
