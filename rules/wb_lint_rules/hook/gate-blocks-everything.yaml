summary: A hook blocks what it means to allow
subject: hook
level: error
let:
  manner: >-
    (item.what == 'status' && 'with the exit code 1 of its last test') ||
    (item.what == 'nothing' && 'by printing nothing') ||
    (item.what == 'json' && 'by saying so in JSON') ||
    'by printing plain text'
when: power == 'gate' && !is_async
forbid: run.accidental_blocks
cases:
  - {if: is_shared, level: warning}
message: This hook allows {manner}, which {host_name} takes for a failure, so harmless actions are blocked too
related: item.trail
help: >-
  End each path that allows with exit 0. For Cursor, print `{"permission": "allow"}` there and nothing else; for
  the other hosts, print nothing.
blind_spots:
  - Output that is not known is taken to be valid.
  - shared: followed-languages
examples:
  fails:
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0", "failClosed": true}]}}
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "echo fine"}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "[ -f frozen ] && exit 2", "onFailure": "block"}]}]}}
  passes:
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}}
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "echo '{\"permission\": \"allow\"}'", "failClosed": true}]}}
