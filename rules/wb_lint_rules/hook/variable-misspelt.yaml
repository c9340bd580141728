summary: A shell script reads a variable that is a slip away from one that it set
subject: hook
level: warning
forbid: run.misspelt_variables
message: Nothing sets {item.what}, so it is empty. {item.meant} holds the text from the event
related: item.trail
help: Correct the name. `set -u` makes the shell stop at such a slip.
blind_spots:
  - The user's own environment may set it.
  - Only variables that hold something from the event are compared.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          case $comand in *sudo*) exit 2;; esac
  passes:
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          case $command in *sudo*) exit 2;; esac
