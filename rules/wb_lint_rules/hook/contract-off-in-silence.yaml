summary: A hook that is switched off does not say so
subject: hook-binding
level: warning
when: control != null
assert: '!(control.idle_is_silent)'
at: data.disable.env
message: With {control.name} set, "{data.id}" ends without a word, just as when all is well
related: registration
cause: '{hook.script} does not say that it is switched off'
help: >-
  Print `{"systemMessage": "... is off"}` before leaving, so that nobody takes its silence for a check. After exit 0,
  most hosts show standard error to nobody.
blind_spots:
  - A variable is tried with a few usual values only.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: PreToolUse, matcher: '*', role: gate, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {env: 'OFF'}, on_failure: block, script: h.sh}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        h.sh: |
          [ -z "$OFF" ] || exit 0
          grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
  passes:
    - files:
        h.sh: |
          [ -z "$OFF" ] || { echo off >&2; exit 0; }
          grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
