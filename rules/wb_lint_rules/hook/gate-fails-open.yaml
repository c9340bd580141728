summary: A gate turns its own failure into success
subject: hook
level: warning
level_from: if(contract, 'error', null)
when: power == 'gate' && is_gate && !is_async
forbid: run.failures[?handled && exits_zero && skips_denial]
where: >-
  if(contract, item.outcome == 'proceeds' || item.is_certain, item.outcome == 'proceeds' && item.kind != 'empty-input'
  && item.kind != 'expected' && item.kind != 'bad-shape') && run.can_block
message: >-
  This gate exits 0 when {item.in_words}, so the action goes ahead unchecked
related: item.trail
help: |
  Deny when the gate cannot decide: say why on standard error, and exit 2.

  The host sees a clean pass, so no fail-closed setting helps. A hook that only advises may fail open; say so with
  `role: hint` in its contract.
blind_spots:
  - A failure after which the gate can still deny is taken to have been recovered from.
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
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
