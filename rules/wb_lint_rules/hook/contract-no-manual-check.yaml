summary: A gate or an opt-in hook names no manual check
subject: hook-contract
level: error
let:
  is_opt_in: data.default == 'disabled' || length(data.effects[?contains(['network', 'billable', 'learn'], @)]) > `0`
when: data.role == 'gate' || is_opt_in
assert: data.manual_check != null
at: data.id
message: '"{data.id}" names no manual_check, so nobody knows what to do where it does not run'
help: Add `manual_check`, with the path of what to do by hand where the hook does not run.
blind_spots:
  - What the page says is not judged.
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
