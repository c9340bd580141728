summary: A hook writes whole events to a file
subject: hook
level: warning
forbid: run.event_writes
cases:
  - {if: '!(item.can_be_committed && gets_content)', level: note}
message: This hook writes the event, or a tool's whole input or output, to a file, with any secret that it holds
cause: The hooks of {path} write whole events to files, with any secret that they hold
related: item.trail
help: |
  Log only the fields that you need, or have git ignore the log.

  An event holds commands, prompts and file contents. It is a warning only where the log can be committed.
blind_spots:
  - Where the file ends up, and who can read it, is not seen.
  - shared: followed-languages
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "cat >> \"$HOME/events.log\""}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "jq -r .tool_name >> \"$HOME/tools.log\""}]}]}}
