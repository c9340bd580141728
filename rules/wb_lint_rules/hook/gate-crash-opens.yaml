summary: A gate lets the action through when it breaks on bad input
subject: hook
level: note
let:
  is_in_scope: contract != null || item.kind != 'bad-shape'
  needs_only_the_setting: contract != null && fail_closed_key != null && !(item.exits_zero)
  trigger: >-
    (item.needs_bad_event && item.what != '' && join('', [item.what, ' is missing or cannot parse the event'])) ||
    (item.needs_bad_event && 'the event cannot be parsed') || item.in_words
when: power == 'gate' && is_gate && !is_async
forbid: run.failures[?outcome == 'proceeds' && skips_denial && !(handled && exits_zero)]
where: run.can_block && is_in_scope && !needs_only_the_setting
cases:
  - {if: contract != null, level: error}
message: This gate does not deny when {trigger}, and {host_name} lets the action go ahead
identity: '[item.in_words, host_name]'
cause: '{path} has gates that do not deny when {trigger}, and {host_name} lets the action go ahead'
related: item.trail
help: Catch the error and exit 2. In a shell, add `|| exit 2` to the command that parses the event.
blind_spots:
  - Only an event that does not parse, and errors that the script catches, are tried.
  - shared: followed-languages
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
  fails:
    - files:
        h.py: |
          import json, sys
          if "sudo" in json.load(sys.stdin)["tool_input"]["command"]:
              sys.exit(2)
  passes:
    - files:
        h.py: |
          import json, sys
          try:
              if "sudo" in json.load(sys.stdin)["tool_input"]["command"]:
                  sys.exit(2)
          except Exception:
              sys.exit(2)
