summary: A setting turns a registered hook off
subject: hook
level: note
level_from: if(is_gate, 'warning', null)
when: '!contract'
assert: switched_off == null
at: switched_off
related: '[place]'
message: >-
  {host_name} runs no {if(is_gate, 'gate', 'hook')} that "{switched_off.key}" turns off, although it is registered
help: Take the setting out, or the hook.
blind_spots:
  - User-level and managed settings, and local ones that git ignores, are not read.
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
