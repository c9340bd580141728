summary: A file of contracts does not parse
subject: hook-contracts
level: error
forbid: if(problem, [problem], duplicate_keys)
cases:
  - if: problem != null
    message: 'These contracts cannot be read: {problem.message}'
message: 'These contracts cannot be read: "{item.key}" is given twice'
help: Mend the syntax.
blind_spots:
  - Only the first syntax error is seen.
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks: [
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks: []
