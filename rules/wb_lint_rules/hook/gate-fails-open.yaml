summary: A gate turns its own failure into success
subject: hook
level: warning
let:
  goes_ahead: item.outcome == 'proceeds'
  is_minor: contains(['empty-input', 'expected', 'bad-shape'], item.kind)
when: power == 'gate' && is_gate && !is_async
forbid: run.failures[?handled && exits_zero && skips_denial]
where: run.can_block && if(contract, goes_ahead || item.is_certain, goes_ahead && !is_minor)
cases:
  - {if: contract != null, level: error}
message: This gate exits 0 when {item.in_words}, so the action goes ahead unchecked
related: item.trail
help: |
  Deny when the gate cannot decide: say why on standard error, and exit 2.

  The host sees a clean pass, so no fail-closed setting helps. A hook that only advises may fail open; say so with
  `role: hint` in its contract.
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
