summary: A script is named relative to a folder that moves
subject: hook
level: warning
when: folder_moves
forbid: relative_paths
message: '"{item.what}" is found only while {host_name} works in one folder; start it from {root_path}'
cause: '{path} names scripts that are found only while {host_name} works in one folder; start them from {root_path}'
help: |
  Start the path from the root of the project or plugin.

  Claude Code runs a hook in the agent's current folder, and Codex in the one where it was started.
blind_spots:
  - Relative paths inside a script are not reported.
fix:
  summary: Start the path from the root
  operation: replace
  find: item.what
  with: item.from_root
examples:
  given:
    h.sh: |
      date
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash h.sh"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "cd \"$CLAUDE_PROJECT_DIR\" && bash h.sh"}]}]}}
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "bash h.sh"}]}}
