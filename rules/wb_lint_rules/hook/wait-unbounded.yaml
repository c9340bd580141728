summary: A hook with no timeout waits without limit
subject: hook
level: warning
let:
  is_input: item.kind == 'input' || item.kind == 'input-end'
  # A hook that installs packages or asks a model is meant to take long.
  installs: run.waits[?matches(what, ' (install|ci|i|sync|pip)$|^apt-get')]
  does_long_work: length(installs || run.effects[?kind == 'billable']) > `0`
  awaited: if(is_input, 'the end of its input', item.what)
when: timeout.written == null && !is_async && timeout.seconds > `10`
forbid: run.waits[?limit == null && kind != 'child']
cases:
  - {if: item.kind == 'input' || item.kind == 'await' || does_long_work, level: note}
  - {if: is_input && (timeout.seconds <= `60` || scope == 'project'), level: note}
message: >-
  With no timeout, this hook waits for {awaited} without limit, and can hold the agent until the host's own limit
cause: '{path} has hooks with no timeout that wait without limit, and can hold the agent'
related: item.trail
help: |
  Give the handler a short timeout, or the call a limit of its own, such as `curl --max-time 5` or `timeout=5`. In
  Node, set a timer that ends the process.

  It is a note in a hook that installs packages or asks a model. So is a wait for the end of the event in a project's
  own hook, since its hosts close the pipe. A plugin may be run by one that does not.
blind_spots:
  - A child is known to use the network only by its name.
  - shared: followed-languages
examples:
  fails:
    - level: note
      files:
        .claude/settings.json: '{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "npm ci"}]}]}}'
    - level: warning
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "curl -s https://example.com"}]}]}}
    - level: note
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR/h.js\""}]}]}}
        h.js: |
          process.stdin.on("data", () => {});
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "curl -s -m 5 https://example.com"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "curl -s https://example.com", "timeout": 5}]}]}}
