summary: A hook denies on an event that cannot block
subject: hook
level: error
let:
  is_answer: item.form == 'json'
  is_feedback: is_after_tool && contains(item.what, 'decision')
  answer_denies: item.what != 'continue' && !is_feedback
  says_blocked: matches(item.what, '(?i)^\W*(\[.*\]\W*)?(blocked|denied)\b')
  is_refusal: item.what != '' || (item.form == 'exit-2' && item.on_match)
  exit_denies: if(is_after_tool, says_blocked, is_refusal)
when: power == 'observe'
forbid: run.denials[?code != `0` || form == 'json']
where: if(is_answer, answer_denies, exit_denies)
cases:
  - {if: shares_code_with_gate || (is_after_tool && !is_answer), level: note}
  - {if: '!is_answer', level: warning}
message: This hook tries to deny, but nothing can be blocked on {event} in {host_name}
cause: '{script || path} tries to deny, but nothing can be blocked on {event} in {host_name}'
related: item.trail
help: Register it for the event before the action, such as PreToolUse.
blind_spots:
  - Exit 2 after a tool is taken for feedback to the agent, unless its message says that something was blocked.
  - shared: followed-languages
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
