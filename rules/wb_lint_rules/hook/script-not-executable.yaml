summary: A script that is started directly is not executable
subject: hook
level: error
forbid: run.scripts[?state == 'not-executable']
message: This hook starts {item.path} directly, but the file is not executable
cause: '{path} starts scripts directly that are not executable'
related: '[item.file]'
help: Run `git update-index --chmod=+x` on it and commit, or start it through its interpreter.
blind_spots:
  - An installer may set the mode; Windows has none.
fix:
  summary: Make the script executable
  operation: make-executable
  at: item.file
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          #!/bin/sh
  passes:
    - files:
        h.sh:
          text: |
            #!/bin/sh
          executable: true
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
        h.sh: |
          #!/bin/sh
