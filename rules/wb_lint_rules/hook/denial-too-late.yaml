summary: A hook denies on an event that cannot block
subject: hook
level: error
level_from: if(shares_code_with_gate, 'note', if(item.form == 'json', null, 'warning'))
when: power == 'observe'
forbid: run.denials[?code != `0` || form == 'json']
where: >-
  if(item.form == 'json', item.what != 'continue' && (!contains(item.what, 'decision') || !is_after_tool),
  if(is_after_tool, matches(item.what, '(?i)^\W*(\[.*\]\W*)?(blocked|denied)\b'), item.what != '' || item.form ==
  'exit-2' && item.on_match))
message: This hook tries to deny, but nothing can be blocked on {event} in {host_name}
related: item.trail
help: Register it for the event before the action, such as PreToolUse.
blind_spots:
  - Exit 2 after a tool is taken for feedback to the agent, unless its message says that something was blocked.
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PostToolUse": [{"hooks": [
            {"type": "command", "command": "echo '{\"hookSpecificOutput\": {\"permissionDecision\": \"deny\"}}'"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PostToolUse": [{"hooks": [
            {"type": "command", "command": "echo \"Mend the imports\" >&2; exit 2"}]}]}}
