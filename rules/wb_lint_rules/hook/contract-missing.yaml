summary: A hook has no contract
subject: hook
level: error
opt_in: true
assert: contract != null
message: This {event} hook has no contract for {host_name}, so nothing says what it may do or what its failure means
cause: '{path} registers hooks that have no contract'
help: Describe it in `hook-contracts.yaml`. `wb-lint hooks --draft-contracts` starts the file.
blind_spots:
  - That a contract exists does not show that anyone reviewed it.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "date"}]}]}}
  fails:
    - files: {}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
