summary: A hook's script does not parse
subject: hook
level: error
forbid: run.syntax_errors
message: 'This script does not parse ({item.what}), so the hook fails'
related: item.trail
help: Mend the syntax. `bash -n`, `node --check` or `python3 -m py_compile` shows the same error.
blind_spots:
  - In shell and JavaScript, only a block or bracket that is never closed is certain. Other code that cannot be read,
    and Python that a newer version may accept, is NOT_RUN.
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
