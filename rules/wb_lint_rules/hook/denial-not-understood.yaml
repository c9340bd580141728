summary: A hook prints a denial in a form that its host does not take
subject: hook
level: error
level_from: if(is_shared, 'warning', null)
when: power != 'observe' && !is_async
forbid: run.denials[?obstacle == 'shape' || obstacle == 'beside-text']
where: >-
  !(run.denials[?form == 'json' && obstacle == null]) || item.asks
message: >-
  {host_name} does not take this answer for a denial of {event}: {item.detail || 'other output stands beside it'}. It
  takes {run.example_denial}
related: item.trail
help: >-
  Print exactly one JSON object on standard output, in the form that the message shows, and send logs to standard
  error.
blind_spots:
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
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
