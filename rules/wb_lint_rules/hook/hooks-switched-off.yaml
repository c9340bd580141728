summary: A setting turns a registered hook off
subject: hook
level: note
when: contract == null
assert: switched_off == null
at: switched_off
related: '[place]'
cases:
  - if: is_gate
    level: warning
    message: '{host_name} runs no gate that "{switched_off.key}" turns off, although it is registered'
message: '{host_name} runs no hook that "{switched_off.key}" turns off, although it is registered'
help: Take the setting out, or the hook.
blind_spots:
  - shared: outer-settings
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"disableAllHooks": true, "hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"disableAllHooks": false, "hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
