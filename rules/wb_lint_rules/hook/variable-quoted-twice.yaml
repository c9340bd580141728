summary: A variable that the host quotes itself is in quotes
subject: hook
level: warning
forbid: path_variables[?is_quoted && host_quotes_it]
message: >-
  {host_name} quotes ${item.name} itself, so further quotes break the hook where the folder has a space in its path
cause: '{path} quotes variables that {host_name} quotes itself, which breaks a path with a space'
help: Take the quotes away.
blind_spots:
  - A path with no space or special character works either way.
examples:
  fails:
    - files:
        .gemini/settings.json: |
          {"hooks": {"BeforeTool": [{"hooks": [
            {"type": "command", "command": "bash \"$GEMINI_PROJECT_DIR/h.sh\""}]}]}}
  passes:
    - files:
        .gemini/settings.json: |
          {"hooks": {"BeforeTool": [{"hooks": [
            {"type": "command", "command": "bash $GEMINI_PROJECT_DIR/h.sh"}]}]}}
