summary: Nothing ends a hook within its contract's deadline
subject: hook-binding
level: error
let:
  host_ends_it: hook.timeout.seconds != null && hook.timeout.seconds <= data.deadline_seconds
  ends_itself: run.own_deadline != null && run.own_deadline <= data.deadline_seconds
assert: host_ends_it || ends_itself
at: data.deadline_seconds
related: '[hook.timeout]'
cases:
  - if: hook.timeout.seconds == null
    message: >-
      "{data.id}" promises to end within {data.deadline_seconds} s, but {hook.host_name} sets no limit on an async hook
message: >-
  "{data.id}" promises to end within {data.deadline_seconds} s, but {hook.host_name} lets it run for
  {hook.timeout.seconds} s
cause: '{hook.path} lets hooks run for longer than their contracts promise'
help: Set the handler's timeout, or a timer that ends the script, to no more than `deadline_seconds`.
blind_spots:
  - Whether the work fits into the deadline is not measured.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
          input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 60}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 5}]}]}}
