summary: Under pipefail, a gate takes a match in a long text for no match
subject: hook
level: warning
when: power == 'gate'
forbid: run.broken_pipes
where: is_gate
cases:
  - {if: "join(',', actions) == 'shell' && !sets_fail_closed && contract == null", level: note}
message: Under pipefail, this {item.what} counts a match as a miss when many more lines follow it
cause: '{path} has gates that pipe the event into grep -q under pipefail, which counts a match in a long text as a miss'
related: item.trail
help: |
  Give grep the text with no pipe, as in `grep -q PATTERN <<<"$command"`, or use `>/dev/null` in place of `-q`.

  `grep -q` leaves at the first match. The writer then dies of the closed pipe, and pipefail makes the whole test false.

  A file that the agent writes is often that long, and a command hardly ever. So for a gate on commands alone it is a
  note, unless the gate has a contract or is set to fail closed.
blind_spots:
  - It takes more text after the matching line than a pipe holds, which is 64 kB on Linux.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - level: warning
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Write", "hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
        h.sh: |
          set -o pipefail
          content=$(jq -r .tool_input.content)
          if echo "$content" | grep -q TODO; then exit 2; fi
    - level: note
      files:
        h.sh: |
          set -o pipefail
          command=$(jq -r .tool_input.command)
          if echo "$command" | grep -q sudo; then exit 2; fi
  passes:
    - files:
        h.sh: |
          set -o pipefail
          command=$(jq -r .tool_input.command)
          if grep -q sudo <<<"$command"; then exit 2; fi
