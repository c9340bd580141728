summary: A script is started by the interpreter of another language
subject: hook
level: error
forbid: run.scripts[?state == 'no-shebang' || state == 'other-language']
cases:
  - if: item.state == 'no-shebang'
    message: '{item.path} has no #! line, so it is taken for a shell script and the hook fails'
message: '{item.path} is given to the interpreter of another language and the hook fails'
related: '[item.file]'
help: Name the right interpreter in the command, or in a `#!` line at the top of the script.
blind_spots:
  - A script's language is told by its suffix and its first words.
examples:
  given:
    h.py: |
      import sys
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
