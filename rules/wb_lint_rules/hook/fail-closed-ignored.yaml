summary: A fail-closed setting stands where it has no effect
subject: hook
level: warning
when: sets_fail_closed && host == 'claude-code'
assert: power != 'keep-going' && (!is_async || length(run.denials) > `0` || is_gate)
at: data.onFailure
message: >-
  {host_name} ignores {fail_closed_key} on {if(is_async, 'an async hook', event)}, so a failure of this hook passes
  unnoticed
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
