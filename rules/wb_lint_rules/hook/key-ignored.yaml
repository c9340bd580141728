summary: A handler has a key that its host ignores
subject: hook
level: warning
forbid: stray_keys
cases:
  - if: item.owner == null && item.meant == null
    message: '{host_name} ignores "{item.key}" on this handler'
  - if: item.owner == null
    message: '{host_name} ignores "{item.key}" on this handler; its own is "{item.meant}"'
  - if: item.meant == null
    message: '{host_name} ignores "{item.key}", a key of {item.owner} on this handler'
message: '{host_name} ignores "{item.key}", a key of {item.owner} on this handler; its own is "{item.meant}"'
cause: '{host_name} ignores "{item.key}" on the handlers in {path}'
help: Use this host's own key, or take it out. No host says that it ignores a key.
blind_spots:
  - A key that resembles no known one is taken for a comment.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "failClosed": true}]}]}}
      says: onFailure
    - files:
        .codex/hooks.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "args": ["x"]}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timout": 5}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "onFailure": "block"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "description": "Logs"}]}]}}
