summary: A gate's contract lets it fail open
subject: hook-contract
level: error
when: data.role == 'gate'
assert: data.on_failure == 'block'
at: data.on_failure
message: The gate "{data.id}" only reports its failures, but a gate must block when it cannot decide
help: 'Set `on_failure: block`, or call the hook a hint.'
blind_spots:
  - shared: contract-only
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: gate, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
