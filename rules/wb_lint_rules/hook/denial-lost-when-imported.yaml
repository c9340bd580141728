summary: Copilot imports a gate from Claude Code's settings, and does not take its denial
subject: hook
level: warning
when: power == 'gate' && length(imported_as[?host == 'copilot']) > `0` && gate_state == 'blocks'
forbid: imported_as[?host == 'copilot' && gate_state != 'blocks' && gate_state != 'unknown']
where: '!(data.args)'
at: command
message: '{item.host_name} imports this gate, but does not take its answer for a denial, so the action goes ahead there'
cause: '{item.host_name} imports the gates in {path}, but does not take their answers for denials'
help: >-
  Deny in a way that both hosts take: before a tool call, exit 2 or `hookSpecificOutput.permissionDecision`; on a
  prompt, `{"decision": "block"}`.
blind_spots:
  - It applies only where the repository uses Copilot. Its CLI was measured; VS Code was not.
examples:
  given:
    .github/copilot-instructions.md: Be brief.
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/gate.sh\""}]}]}}
  fails:
    - files:
        gate.sh: |
          grep -q sudo && echo '{"decision": "block", "reason": "No root"}'
          exit 0
  passes:
    - files:
        gate.sh: |
          grep -q sudo && { echo "No root" >&2; exit 2; }
          exit 0
