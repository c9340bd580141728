summary: A gate lacks its host's fail-closed setting
subject: hook
level: note
when: power == 'gate' && fail_closed_key != null && !is_async && !is_fail_closed
assert: "!is_gate && contract.on_failure != 'block'"
cases:
  - {if: contract != null, level: error}
message: This {event} gate lacks {fail_closed_key}, so {host_name} lets the action go ahead when it crashes or times out
cause: 'The gates in {path} lack {fail_closed_key}, so {host_name} lets the action go ahead when one fails'
help: Add the setting that the message names, so that a crash, a timeout or a missing interpreter blocks.
blind_spots:
  - Gemini CLI and Copilot have no such setting; there, a gate needs a timer of its own.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0", "onFailure": "block"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
