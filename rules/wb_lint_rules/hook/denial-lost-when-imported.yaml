summary: Copilot imports a gate from Claude Code's settings, and there it cannot block
subject: hook
level: note
let:
  field: item.unsent_fields[0].what
  why: if(field, join('', ['it reads ', field, ', which that host does not send']), 'that host does not take its answer')
when: power == 'gate' && length(imported_as[?host == 'copilot']) > `0` && !(data.args) && gate_state == 'blocks'
forbid: imported_as[?host == 'copilot' && gate_state != 'blocks' && gate_state != 'unknown']
at: command
cases:
  - {if: "contains(listed_hosts, 'copilot')", level: warning}
message: '{item.host_name} imports this gate, but there it cannot block: {why}'
cause: '{item.host_name} imports gates from {path} that cannot block there'
help: >-
  Write the gate for both hosts. Copilot gives a file as `tool_input.path`. Both take exit 2 or
  `hookSpecificOutput.permissionDecision` before a tool call, and `{"decision": "block"}` on a prompt.
blind_spots:
  - It is a warning only where the configuration's `hosts` lists Copilot. Its CLI was measured; VS Code was not.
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
    - files:
        .wb-lint.yaml: 'hosts: [copilot]'
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Write", "hooks": [
            {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/gate.sh\""}]}]}}
        gate.sh: |
          case $(jq -r .tool_input.file_path) in *.pem) echo "No keys" >&2; exit 2 ;; esac
      says: file_path
      level: warning
  passes:
    - files:
        gate.sh: |
          grep -q sudo && { echo "No root" >&2; exit 2; }
          exit 0
