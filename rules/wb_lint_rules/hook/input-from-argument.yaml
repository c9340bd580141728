summary: A hook looks for the event in an argument that it is never given
subject: hook
level: warning
when: power == 'gate' && (matched == 'tool' || matched == 'command')
forbid: run.absent_arguments[:1]
where: '!(run.reads) && !(run.gaps) && !(run.unset_variables)'
cases:
  - {if: is_gate, level: error}
message: This hook takes {item.what}, which its command does not pass, and never reads the event from standard input
related: item.trail
help: Parse the event from standard input. No host passes it as an argument.
blind_spots:
  - Only the first argument is looked at, and only before a tool call.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          command=$1
          case $command in *sudo*) exit 2;; esac
  passes:
    - files:
        h.sh: |
          mode=${1:-quiet}
          echo "$mode"
    - files:
        h.sh: |
          mode=$1
          jq -r .tool_name
