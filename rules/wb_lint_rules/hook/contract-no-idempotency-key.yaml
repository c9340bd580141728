summary: A hook that writes, notifies or bills has no idempotency key
subject: hook-contract
level: error
let:
  lasting: data.effects[?contains(['write', 'notify', 'billable'], @)]
when: data.idempotency_key == null
assert: '!lasting'
at: data.effects
message: '"{data.id}" has the effect {in_words(lasting)} and no idempotency_key, so an event that comes twice acts twice'
help: Name the event's field that tells a repeated event, such as `tool_use_id`, and use it in the script.
blind_spots:
  - shared: contract-only
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [write],
              deadline_seconds: 5, cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [write],
              deadline_seconds: 5, cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report,
              idempotency_key: tool_use_id}
