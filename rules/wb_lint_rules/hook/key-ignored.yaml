summary: A handler has a key that its host ignores
subject: hook
level: warning
forbid: stray_keys
message: >-
  {host_name} ignores "{item.key}"{if(item.owner, join('', [', a key of ', item.owner]), '')} on this
  handler{if(item.meant, join('', ['; its own is "', item.meant, '"']), '')}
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
