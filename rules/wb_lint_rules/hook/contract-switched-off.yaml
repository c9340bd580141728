summary: A contract's default is not what the repository sets
subject: hook-binding
level: error
let:
  is_off: hook.switched_off != null || control.idle_when_unset == true || control.idle_as_configured == true
  # Without a switch that is seen to work, nothing shows that the hook is on.
  has_switch_that_works: if(control, control.can_idle, hook.has_switch)
assert: if(data.default == 'enabled', !is_off, is_off || !has_switch_that_works)
at: data.default
related: '[hook.switched_off, registration[0]]'
cases:
  - if: data.default == 'disabled'
    message: '"{data.id}" is declared disabled, but it runs unless the user turns it off in {hook.host_name}'
message: '"{data.id}" is declared enabled, but {hook.switched_off.key || control.name} keeps it off in {hook.host_name}'
cause: 'The settings of {hook.script} do not agree with the default in its contract'
help: Make `default`, the settings and the script agree.
blind_spots:
  - shared: outer-settings
  - A variable is tried with a few usual values only.
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
        .claude/settings.json: |
          {"disableAllHooks": true, "hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
                max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: disabled, disable: {env: 'OFF'}, on_failure: report, script: h.sh}
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
        h.sh: |
          [ -n "$OFF" ] && exit 0
          date > last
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
