summary: A hook prints a denial in a form that its host does not take
subject: hook
level: error
let:
  has_working_answer: length(run.denials[?form == 'json' && obstacle == null]) > `0`
when: power != 'observe' && !is_async
forbid: run.denials[?obstacle == 'shape' || obstacle == 'beside-text']
where: '!has_working_answer || item.asks'
cases:
  - {if: serves_other_events && length(run.unread_code) > `0`, level: note}
  - {if: is_shared, level: warning}
message: >-
  {host_name} does not take this answer for a denial of {event}: {item.detail || 'other output stands beside it'}. It
  takes {run.example_denial}
cause: '{script || path} prints denials that {host_name} does not take. It takes {run.example_denial}'
related: item.trail
help: >-
  Print exactly one JSON object on standard output, in the form that the message shows, and send logs to standard
  error.
blind_spots:
  - shared: followed-languages
  - A script that also has a denial that this host takes is assumed to serve several hosts or events.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo '{\"permissionDecision\": \"deny\"}'"}]}]}}
      says: hookSpecificOutput
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo checking; echo '{\"decision\": \"block\"}'"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo '{\"decision\": \"block\", \"reason\": \"No\"}'"}]}]}}
