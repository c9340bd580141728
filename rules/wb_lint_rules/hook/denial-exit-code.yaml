summary: A hook denies with an exit code that does not block
subject: hook
level: error
let:
  is_bare_exit: item.form == 'match'
  is_plain_denial: item.form == 'exit-2' || item.form == 'json'
  blocks_elsewhere: run.can_block && run.has_blocking_exit
  blocks_on_a_match: length(run.denials[?obstacle == null && on_match]) > `0`
  is_start_up_error: event == 'SessionStart' && item.code == `1`
  lack: >-
    (item.obstacle == 'no-stderr' && ' and nothing on standard error') ||
    (item.obstacle == 'no-text' && ' and no plain text') || ''
when: power != 'observe' && !is_async
forbid: run.denials[?obstacle == 'exit-code' || obstacle == 'no-stderr' || obstacle == 'no-text']
where: '!(blocks_elsewhere && item.code == `0`) && !is_start_up_error'
cases:
  - {if: is_bare_exit && blocks_on_a_match, level: note}
  - {if: is_shared || item.code == `0` || power != 'gate', level: warning}
  - {if: blocks_elsewhere && !is_plain_denial, level: warning}
  - {if: is_bare_exit && !(run.can_block) && !contract, level: warning}
message: This hook refuses with exit code {item.code}{lack}, which does not block {event} in {host_name}
cause: '{script || path} refuses in a way that does not block {event} in {host_name}'
related: item.trail
help: |
  Print the reason to standard error and exit 2, or print the host's JSON denial and exit 0.

  Most hosts take exit 1 for a fault in the hook, and go on. Codex needs the reason on standard error, and Gemini CLI
  some text.
blind_spots:
  - A denial is recognised by its message, or by an exit that follows a match on the event.
  - shared: followed-languages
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
