summary: A script never reads its contract's off switch
subject: hook-binding
level: error
when: control != null
assert: control.is_read || length(gaps) > `0`
at: data.disable.env
message: Nothing that "{data.id}" runs reads {control.name}, so setting it does not turn the hook off
related: registration
cause: '{hook.script} never reads its off switch {control.name}'
help: Have the script test the variable first, tell the user that it is off, and exit 0.
blind_spots:
  - shared: followed-languages
  - That the variable is read does not show that it turns the hook off.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {env: 'OFF'}, on_failure: report, script: h.sh}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        h.sh: |
          date
  passes:
    - files:
        h.sh: |
          [ -z "$OFF" ] || exit 0
          date
