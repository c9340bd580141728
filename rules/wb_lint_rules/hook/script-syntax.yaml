summary: A hook's Python script does not parse
subject: hook
level: error
forbid: run.syntax_errors
message: 'Python cannot parse this script ({item.what}), so the hook fails before it does anything'
related: item.trail
help: Mend the syntax. `python3 -m py_compile FILE` shows the same error.
blind_spots:
  - Shell, JavaScript and TypeScript that cannot be read are NOT_RUN, as is Python that a newer version may accept.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
  fails:
    - files:
        h.py: |
          if True
              print()
  passes:
    - files:
        h.py: |
          if True:
              print()
