summary: A hook runs a script that is not there
subject: hook
level: error
forbid: run.scripts[?state == 'missing']
cases:
  - {if: is_shared, level: warning}
message: This hook {if(item.is_started, 'runs', 'loads')} {item.path}, which does not exist
related: item.trail
help: Commit the script, or correct the path.
blind_spots:
  - A script that git ignores, that a build makes, or that the code first tests for is NOT_RUN.
  - An installer may put the script in place.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files: {}
  passes:
    - files:
        h.sh: |
          date
  not_run:
    - files:
        .gitignore: |
          h.sh
