summary: A hook relies on a variable that its host does not set
subject: hook
level: warning
when: '!never_fires'
forbid: run.unset_variables
cases:
  - if: item.is_imagined && length(run.reads) > `0`
    level: note
    message: No host sets {item.what}, so it is empty. The hook also reads the event from standard input
  - if: item.is_imagined
    level: error
    message: No host sets {item.what}, so the hook sees nothing of the event, which comes on standard input
  - {if: item.starts_path && !is_shared && scope != 'unknown', level: error}
message: '{host_name} does not set {item.what} here, so it expands to nothing'
cause: 'The hooks of {path} rely on {item.what}, which {host_name} does not set for them'
related: item.trail
help: Read the event as JSON from standard input, and start paths from a variable that this host sets in this place.
blind_spots:
  - The user's own environment may set it.
  - Only the variables of the five hosts, and common inventions, are known.
examples:
  given:
    h.sh: |
      date
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo \"$CLAUDE_TOOL_INPUT\""}]}]}}
    - files:
        .codex/hooks.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"${CLAUDE_PLUGIN_ROOT}/h.sh\""}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
    - files:
        .codex/hooks.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"${CLAUDE_PROJECT_DIR:-.}/h.sh\""}]}]}}
