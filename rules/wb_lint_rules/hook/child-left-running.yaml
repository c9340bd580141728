summary: A hook leaves a child behind
subject: hook
level: warning
level_from: if(item.holds_output, null, 'note')
when: '!is_async'
forbid: run.children[?!is_awaited && (holds_output || !has_limit)]
message: >-
  This hook leaves {item.what} running{if(item.holds_output, ' with its output still open, so the host waits for it
  too', ', with no limit on how long')}
related: item.trail
help: 'Wait for the child, or give it its own streams and a limit: `timeout 300 job </dev/null >/dev/null 2>&1 &`.'
blind_spots:
  - A program that detaches by itself is not seen.
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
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
