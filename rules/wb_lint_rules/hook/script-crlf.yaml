summary: A script has Windows line ends that keep it from running
subject: hook
level: error
forbid: run.scripts[?state == 'crlf-shebang']
at: item.file
related: '[item.at]'
cases:
  - if: item.has_crlf_attribute
    help: >-
      `eol=crlf` in a `.gitattributes` gives the script these line ends in every clone. Add a later line that sets
      `eol=lf` for it, and check the file out again.
message: '{item.path} has CRLF line ends, so on Linux and macOS the hook fails at its first line'
cause: "{path} runs scripts with CRLF line ends, which fail at their first line on Linux and macOS"
help: Convert it to line feeds, and add `*.sh text eol=lf` to `.gitattributes`.
blind_spots:
  - A checkout that git itself converted is reported too.
fix:
  summary: Use line feeds
  operation: use-lf
  when: '!(item.has_crlf_attribute)'
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
        h.sh: "#!/bin/bash\r\ndate\r\n"
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
        h.py: "#!/usr/bin/env python3\r\nprint()\r\n"
