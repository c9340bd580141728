summary: A hook runs text from the event as code
subject: hook
level: warning
let:
  checks_characters: length(run.pattern_tests[?matches(what, '^\^?\[[^\]]+\][+*]|\[[^\]]*[$\x60]')]) > `0`
forbid: run.event_as_code
cases:
  - if: checks_characters
    level: note
    blind_spots: ['The script tests which characters the text holds, and that may be enough.']
message: Text from the event becomes a part of {item.what} code here, so a crafted file name or command runs unasked
cause: '{script || path} builds code from the text of the event, so a crafted file name or command runs unasked'
related: item.trail
help: |
  Pass the text as an argument, as with `execFileSync("fmt", [path])` or `sh -c 'fmt "$1"' sh "$path"`.

  Quotes inside the code do not help: a shell expands `$(...)` within double quotes, and the text can close any quote.
blind_spots:
  - Text that the script has changed in any way is taken to be quoted.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Write", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          file=$(jq -r .tool_input.file_path)
          eval "wc $file"
  passes:
    - files:
        h.sh: |
          file=$(jq -r .tool_input.file_path)
          wc "$file"
