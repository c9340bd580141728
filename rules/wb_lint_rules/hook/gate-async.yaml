summary: A gate is async
subject: hook
level: error
when: is_async && power == 'gate'
assert: '!is_gate && !(run.denials)'
message: This {event} gate is async, so {host_name} goes on before it can deny
cause: 'The gate {script} is async, so {host_name} goes on before it can deny'
help: Take `async` out. Only a hook whose answer nobody needs can have it.
blind_spots:
  - shared: followed-languages
  - shared: gate-condition
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0", "async": true}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "async": true}]}]}}
