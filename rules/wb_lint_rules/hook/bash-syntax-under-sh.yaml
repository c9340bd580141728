summary: Code that `sh` runs uses syntax that only bash knows
subject: hook
level: warning
forbid: bash_only
message: '`{item.what}` is bash syntax, and fails where sh is dash'
cause: '{path} has hooks that sh runs and that use bash syntax, which fails where sh is dash'
related: item.trail
help: |
  Keep to POSIX syntax, or move the code into a script that starts with `#!/usr/bin/env bash`.

  On Debian and Ubuntu, `sh` is dash. Claude Code hands a command to `sh`, whatever its `shell` key says.
blind_spots:
  - Only the commonest forms are known, and none of the options in which programs differ.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "[[ -f x ]] && date"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
        h.sh: |
          wc <<< "$1"
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "[ -f x ] && date"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash -c '[[ -f x ]]'"}]}]}}
