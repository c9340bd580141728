summary: Shared settings run a script that git ignores
subject: hook
level: warning
forbid: run.scripts[?state == 'ignored']
message: This hook needs {item.path}, which git ignores, so no other clone has it
cause: '{path} is shared, but git ignores the scripts that its hooks need'
related: item.trail
help: Take the script out of `.gitignore` and commit it, or move the hook to your local settings.
blind_spots:
  - A setup step may put the script in place.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/.claude/hooks/h.sh\""}]}]}}
  fails:
    - files:
        .gitignore: |
          .claude/hooks/
  passes:
    - files:
        .claude/hooks/h.sh: |
          date
