summary: A path variable is not in quotes
subject: hook
level: warning
forbid: path_variables[?!is_quoted && !host_quotes_it]
cases:
  - if: event == 'SessionStart' && contains(run.variables, 'CLAUDE_CODE_REMOTE')
    level: note
    blind_spots: ["It asks whether it runs on the web, and is taken to do its work only there."]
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
    - level: note
      files:
        .claude/settings.json: |
          {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/start.sh"}]}]}}
        start.sh: '[ "$CLAUDE_CODE_REMOTE" = true ] || exit 0; make setup'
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
