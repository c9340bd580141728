summary: A handler's key stands on its group, where it does nothing
subject: hook
level: warning
forbid: group_keys
message: '"{item.what}" stands beside the list of handlers, where {host_name} ignores it'
cause: '{host_name} ignores "{item.what}" where it stands beside the lists of handlers in {path}'
help: Move the key into each handler.
blind_spots:
  - Only the keys that limit, condition or close a handler are looked for.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"timeout": 5, "hooks": [{"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"id": "log", "hooks": [{"type": "command", "command": "date", "timeout": 5}]}]}}
