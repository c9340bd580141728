summary: A networked, billable or learning hook is on by default
subject: hook-contract
level: error
let:
  costly: data.effects[?contains(['network', 'billable', 'learn'], @)]
when: data.default == 'enabled'
assert: '!costly'
at: data.default
message: '"{data.id}" is on by default, but a hook with the effect {in_words(costly)} must be chosen by its user'
help: 'Set `default: disabled`, and have the script do nothing until the user turns it on.'
blind_spots:
  - shared: contract-only
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [network],
              deadline_seconds: 5, cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [network],
              deadline_seconds: 5, cleanup: wait, default: disabled, disable: {setting: disableAllHooks}, on_failure: report}
