summary: A gate turns its own failure into success
subject: hook
level: warning
let:
  goes_ahead: item.outcome == 'proceeds'
  is_minor: contains(['empty-input', 'expected', 'bad-shape'], item.kind)
  trigger: >-
    (item.needs_bad_event && item.what != '' && join('', [item.what, ' is missing or cannot parse the event'])) ||
    (item.needs_bad_event && 'the event cannot be parsed') || item.in_words
when: power == 'gate' && is_gate && !is_async
forbid: run.failures[?handled && exits_zero && skips_denial]
where: run.can_block && if(contract, goes_ahead || item.is_certain, (goes_ahead || item.is_certain) && !is_minor)
cases:
  - {if: contract != null, level: error}
  - {if: item.needs_bad_event || item.is_of_unused_tool, level: note}
message: This gate exits 0 when {trigger}, so the action goes ahead unchecked
identity: '[item.in_words]'
cause: '{path} has gates that exit 0 when {trigger}, so the action goes ahead unchecked'
related: item.trail
help: |
  Deny when the gate cannot decide: say why on standard error, and exit 2.

  The host sees a clean pass, so no fail-closed setting helps. A hook that only advises may fail open; say so with
  `role: hint` in its contract. It is a note if only an event that does not parse leads there, since no host sends one.
blind_spots:
  - A failure after which the gate can still deny is taken to have been recovered from.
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
          try:
              if "sudo" in json.load(sys.stdin)["tool_input"]["command"]:
                  sys.exit(2)
          except Exception:
              sys.exit(0)
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "command -v jq >/dev/null || exit 0; grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
  passes:
    - files:
        h.py: |
          import json, sys
          try:
              if "sudo" in json.load(sys.stdin)["tool_input"]["command"]:
                  sys.exit(2)
          except Exception:
              sys.exit(2)
