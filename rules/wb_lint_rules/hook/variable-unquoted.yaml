summary: A path variable is not in quotes
subject: hook
level: warning
forbid: path_variables[?!is_quoted && !host_quotes_it]
message: '{item.word} is not quoted, so the hook fails where the folder has a space in its path'
cause: '{path} has paths that are not quoted, so its hooks fail where the folder has a space in its path'
help: Put the path in double quotes.
blind_spots:
  - A variable that only a script expands is not checked.
fix:
  summary: Quote the path
  operation: replace
  find: item.word
  with: item.quoted_word
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash $CLAUDE_PROJECT_DIR/h.sh"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
    - files:
        .gemini/settings.json: |
          {"hooks": {"BeforeTool": [{"hooks": [
            {"type": "command", "command": "bash $GEMINI_PROJECT_DIR/h.sh"}]}]}}
