summary: A contract describes a hook that a host does not run
subject: hook-contract
level: error
forbid: hosts
where: (item.state == 'absent' && !unseen) || (item.state == 'imported' && data.role == 'gate')
not_run: hosts[?state == 'absent'] && unseen
related: item.places
cases:
  - if: item.state == 'imported'
    message: The contract "{data.id}" claims {item.name}, which imports the gate and lets its failures pass
message: The contract "{data.id}" claims {item.name}, where nothing runs {target} on {item.event}
cause: 'The contract "{data.id}" claims hooks that are not registered'
help: |
  Register the hook for this event on each host that the contract names, or take the host out.

  Where hosts spell an event differently, list each spelling. A gate that a host only imports from Claude Code loses
  its fail-closed setting.
blind_spots:
  - shared: outer-settings
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.0',
                codex: '>=0.177.0'}, input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200},
              effects: [read], deadline_seconds: 5, cleanup: wait, default: enabled, disable: {setting: disableAllHooks},
              on_failure: report}
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
