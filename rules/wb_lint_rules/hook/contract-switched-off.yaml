summary: A contract's default is not what the repository sets
subject: hook-binding
level: error
assert: >-
  if(data.default == 'enabled', hook.switched_off == null && control.idle_as_configured != true &&
  control.idle_when_unset != true, hook.switched_off != null || if(control, !(control.can_idle) ||
  control.idle_when_unset || control.idle_as_configured, !(hook.has_switch)))
at: data.default
related: '[hook.switched_off, registration[0]]'
not_run: control && gaps
message: >-
  "{data.id}" is declared {data.default}, but {if(data.default == 'disabled', 'it runs unless the user turns it off',
  join(' ', [hook.switched_off.key || control.name, 'keeps it off']))} in {hook.host_name}
help: Make `default`, the settings and the script agree.
blind_spots:
  - User-level and managed settings, and local ones that git ignores, are not read.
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
