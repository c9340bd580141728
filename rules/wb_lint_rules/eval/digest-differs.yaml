summary: A file has changed since the run that a receipt records
subject: eval-receipt
level: error
forbid: references[?state == 'differs']
not_run: references[].reason
identity: "[item.path, item.actual]"
message: "{item.path} has changed since this result was recorded"
help: Run the eval again and write a new receipt.
blind_spots: [A digest that matches does not show that the run took place.]
examples:
  given: {tasks.txt: one task}
  fails:
    - files: {a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, taskset: {path: tasks.txt, sha256: '{{hex:64}}'}}"}
  passes:
    - files: {a.receipt.yaml: "{schema: wb-lint/eval-receipt/v1, taskset: {path: tasks.txt, sha256: '{{sha256:tasks.txt}}'}}"}
