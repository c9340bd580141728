summary: A script is written as a gate, and no hook runs it
subject: hook-folder-script
level: note
let:
  named_in_code: named_in[?!matches(@, '(?i)\.(md|mdc|txt)$')]
  instructions: named_in[?matches(@, '(^|/)(CLAUDE|AGENTS|GEMINI)\.md$')]
when: '!is_run && !named_in_code'
assert: '!tries_to_deny'
cases:
  - if: length(instructions) > `0`
    level: warning
    message: No hook runs this gate, although {instructions[0]} speaks of it, so it stops nothing in {host_name}
  - {if: has_run_neighbour, level: warning}
message: No hook runs this gate, so it stops nothing in {host_name}
identity: path
help: Register the script in the host's settings, or delete it, so that nobody counts on it.
blind_spots:
  - shared: outer-settings
  - A script that another finds by a pattern, such as `hooks/*.sh`, may be run all the same.
examples:
  given:
    .claude/hooks/no-root.sh: |
      jq -r .tool_input.command | grep -q sudo && { echo "No root" >&2; exit 2; }
      exit 0
    .claude/hooks/today.sh: date
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"SessionStart": [{"hooks": [
            {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/.claude/hooks/today.sh\""}]}]}}
      level: warning
    - about: With no shared registration at all, each user may have their own
      files: {}
      level: note
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/.claude/hooks/no-root.sh\""}]}]}}
    - about: An installer or an example names it
      files:
        install.sh: cp .claude/hooks/no-root.sh ~/.claude/hooks/
