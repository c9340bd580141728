summary: A hook denies with an exit code that does not block
subject: hook
level: error
level_from: >-
  if(item.form == 'match' && length(run.denials[?obstacle == null && on_match]) > `0`, 'note',
  if(is_shared || item.code == `0` || if(run.can_block, run.has_blocking_exit && item.form != 'exit-2' && item.form != 'json',
  item.form == 'match' && !contract), 'warning', null))
when: power != 'observe' && !is_async
forbid: run.denials[?obstacle == 'exit-code' || obstacle == 'no-stderr' || obstacle == 'no-text']
where: >-
  (!(run.can_block && run.has_blocking_exit) || item.code != `0`) && !(event == 'SessionStart' && item.code == `1`)
message: >-
  This hook refuses with exit code {item.code}{if(item.obstacle == 'no-stderr', ' and nothing on standard error',
  if(item.obstacle == 'no-text', ' and no plain text', ''))}, which does not block {event} in {host_name}
related: item.trail
help: |
  Print the reason to standard error and exit 2, or print the host's JSON denial and exit 0.

  Most hosts take exit 1 for a fault in the hook, and go on. Codex needs the reason on standard error, and Gemini CLI
  some text.
blind_spots:
  - A denial is recognised by its message, or by an exit that follows a match on the event.
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"Blocked: no root\" >&2; exit 1; }; exit 0"}]}]}}
    - files:
        .codex/hooks.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && exit 2; exit 0"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "test -d .git || { echo \"No repository\" >&2; exit 1; }"}]}]}}
    - files:
        .codex/hooks.json: |
          {"hooks": {"SessionStart": [{"hooks": [
            {"type": "command", "command": "grep -q cwd || { echo \"No folder\" >&2; exit 1; }"}]}]}}
