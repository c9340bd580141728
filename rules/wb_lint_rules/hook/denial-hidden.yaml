summary: A gate's verdict never reaches the host
subject: hook
level: error
when: power == 'gate'
forbid: run.denials[?obstacle == 'hidden']
cases:
  - if: item.form == 'json'
    message: >-
      This denial never reaches {host_name}: its answer does not get to standard output, so nothing is blocked
message: 'This denial never reaches {host_name}: its exit code is replaced on the way, so nothing is blocked'
cause: '{path} has gates whose denials never reach {host_name}, so nothing is blocked'
related: item.trail
help: >-
  Let the gate's exit code and output be those of the whole command: drop `|| true`, a pipe or a later command, and
  have a wrapper pass on what its child gives.
blind_spots:
  - shared: followed-languages
  - Whether the condition that leads to the denial is right is not checked.
examples:
  given:
    h.sh: |
      grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\" || true"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\" | cat"}]}]}}
  passes:
    - about: A check of its syntax runs nothing.
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "cd \"$CLAUDE_PROJECT_DIR\"; bash -n h.sh || exit 0; exec bash h.sh"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\" || exit 2"}]}]}}
