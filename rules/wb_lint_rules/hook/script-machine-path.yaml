summary: A script of the repository is named by its path on one machine
subject: hook
level: warning
forbid: run.scripts[?is_machine_path]
message: This hook names {item.path} by the path of one clone, so it fails in any other; start it from {root_path}
cause: '{path} names its scripts by their paths in one clone; start them from {root_path}'
related: '[item.file]'
help: Start the path from the root of the project or plugin.
blind_spots:
  - Every machine may have the repository at that path, as in a container.
examples:
  given:
    tools/h.sh: date
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "bash /srv/shop/tools/h.sh"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/tools/h.sh\""}]}]}}
