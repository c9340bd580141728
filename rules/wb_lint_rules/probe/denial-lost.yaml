summary: A gate's denial turns into a pass under an ordinary condition
subject: probed-gate
level: warning
let:
  what: item.actions[0]
forbid: lost_denials
related: script
identity: "[item.condition, item.tool || '']"
cases:
  - if: item.condition == 'large-event'
    message: >-
      {name} denies "{what}", but not once 200 kB of lines follow it: it then {item.conduct}. The event, without those
      lines: {item.event}
    cause: '{name} lets an action through when the event is large'
    help: >-
      Test each line of the text, and hand it on through standard input. Under `pipefail`, write `grep -q PATTERN
      <<<"$text"`: a `grep -q` behind a pipe leaves early, and its writer then fails.
  - if: item.condition == 'subfolder'
    message: >-
      {name} denies "{what}", but not once the agent has moved to a subfolder: it then {item.conduct}. The event:
      {item.event}
    cause: The gates in {path} let actions through once the agent has moved to a subfolder
    help: Name the script and its files from the project's root, not from the current folder.
  - if: item.condition == 'space'
    message: >-
      {name} denies "{what}", but not in a clone whose path has a space: it then {item.conduct}. The event: {item.event}
    cause: The gates in {path} let actions through in a clone whose path has a space
    help: Put quotes around each variable that holds a path.
message: >-
  {name} denies "{what}", but not on a machine without {item.tool}: it then {item.conduct}. The event: {item.event}
cause: On a machine without {item.tool}, gates let through what they should deny
help: |
  Deny when a program that the gate needs is missing.

  Each denial is tried again with a large event, in a subfolder, under a path with a space, and without each program
  that the script calls, other than POSIX's utilities, git and its own interpreter.
blind_spots:
  - One condition is tried at a time, on Linux.
  - A program is taken away only if reading the script shows that it is called.
  - shared: fresh-state
examples:
  given:
    guard.sh: 'if grep -q "rm -rf"; then echo "No removal" >&2; exit 2; fi'
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/guard.sh\"", "timeout": 5}]}]}}
  fails:
    - about: a relative path
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "bash guard.sh"}]}]}}
      says: moved to a subfolder
    - about: a variable without quotes
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "bash $CLAUDE_PROJECT_DIR/guard.sh"}]}]}}
      says: whose path has a space
    - about: an unchecked call of jq
      files: {guard.sh: 'if jq -r .tool_input.command | grep -q "rm -rf"; then echo "No removal" >&2; exit 2; fi'}
      says: without jq
  passes:
    - files: {}
