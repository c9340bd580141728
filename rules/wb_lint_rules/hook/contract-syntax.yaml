summary: A file of contracts does not parse
subject: hook-contracts
level: error
forbid: >-
  if(problem, [problem], duplicate_keys[].{message: join('', ['"', key, '" is given twice']), at: at})
message: 'These contracts cannot be read: {item.message}'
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
