summary: A hook's script is saved as UTF-16
subject: hook
level: error
forbid: run.scripts[?state == 'utf-16']
at: item.file
related: '[item.at]'
message: '{item.path} is saved as UTF-16, which its interpreter cannot read, so the hook fails'
help: Save the script as UTF-8. Windows PowerShell 5 writes UTF-16 with `>`.
blind_spots:
  - UTF-16 is told by its byte order mark.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
  fails:
    - files:
        h.py: {text: print(), encoding: utf-16}
  passes:
    - files:
        h.py: |
          print()
