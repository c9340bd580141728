summary: A hook leaves a child behind
subject: hook
level: warning
when: '!is_async'
forbid: run.children[?!is_awaited && (holds_output || !has_limit)]
cases:
  - if: '!(item.holds_output)'
    level: note
    message: This hook leaves {item.what} running, with no limit on how long
message: This hook leaves {item.what} running with its output still open, so the host waits for it too
related: item.trail
help: 'Wait for the child, or give it its own streams and a limit: `timeout 300 job </dev/null >/dev/null 2>&1 &`.'
blind_spots:
  - A program that detaches by itself is not seen.
  - shared: followed-languages
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "make index &"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "make index >/dev/null 2>&1 &"}]}]}}
      level: note
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "timeout 60 find . >/dev/null 2>&1 &"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "find . & wait"}]}]}}
