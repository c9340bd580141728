summary: A byte order mark hides the first line of a script that is started directly
subject: hook
level: error
forbid: run.scripts[?state == 'bom-shebang']
cases:
  - if: matches(item.path, '[.](sh|bash)$')
    level: note
    blind_spots: [The host's own shell runs the script instead. Bash syntax under sh is reported by itself.]
at: item.file
related: '[item.at]'
message: '{item.path} starts with a byte order mark, so the system does not see which interpreter it names'
cause: "{path} runs scripts that start with a byte order mark"
help: Save the script as UTF-8 without a byte order mark.
blind_spots:
  - A script's language is told by its suffix.
fix:
  summary: Remove the byte order mark
  operation: remove-bom
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
  fails:
    - files:
        h.py:
          text: "\uFEFF#!/usr/bin/env python3\n"
          executable: true
  passes:
    - files:
        h.py:
          text: |
            #!/usr/bin/env python3
          executable: true
