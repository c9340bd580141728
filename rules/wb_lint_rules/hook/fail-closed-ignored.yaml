summary: A fail-closed setting stands where it has no effect
subject: hook
level: warning
let:
  is_async_hint: is_async && !(run.denials) && !is_gate
when: sets_fail_closed && host == 'claude-code'
assert: power != 'keep-going' && !is_async_hint
at: data.onFailure
cases:
  - if: is_async
    message: '{host_name} ignores {fail_closed_key} on an async hook, so a failure of this hook passes unnoticed'
message: '{host_name} ignores {fail_closed_key} on {event}, so a failure of this hook passes unnoticed'
cause: '{host_name} ignores {fail_closed_key} on some hooks in {path}'
help: Take `async` out if the hook is a gate, and the setting if it is not.
blind_spots:
  - On other events that cannot block, the setting is not reported.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "onFailure": "block", "async": true}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [
            {"type": "command", "command": "date", "onFailure": "block"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "onFailure": "block"}]}]}}
