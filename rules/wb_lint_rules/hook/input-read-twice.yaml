summary: A hook reads its input a second time, and gets nothing
subject: hook
level: warning
forbid: run.empty_reads[:1]
message: An earlier read has taken the whole event, so {item.what} finds standard input empty
related: item.trail
help: Read the event once into a variable, as with `event=$(cat)`, and take each field from that.
blind_spots:
  - A first read that only some branches make is not counted.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          tool=$(jq -r .tool_name)
          file=$(jq -r .tool_input.file_path)
  passes:
    - files:
        h.sh: |
          event=$(cat)
          tool=$(jq -r .tool_name <<<"$event")
    - files:
        h.sh: |
          if [ -n "$RAW" ]; then tool=$(cat); else tool=$(jq -r .tool_name); fi
    - about: The second read is for when the first one fails.
      files:
        h.sh: python3 "$CLAUDE_PROJECT_DIR/h.py"
        h.py: |
          import sys
          try:
              event = sys.stdin.buffer.read()
          except OSError:
              event = sys.stdin.read()
    - about: The event is handed on in a variable.
      files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/a.sh"}]}]}}
        a.sh: |
          EVENT=$(cat)
          export EVENT
          python3 -c 'import os, sys; text = sys.stdin.read() or os.environ["EVENT"]'
