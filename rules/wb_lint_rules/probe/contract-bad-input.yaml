summary: On spoiled input, a gate lets the action through or a hint says nothing
subject: probed-contract
level: error
let:
  promises_block: data.role == 'gate' || data.on_failure == 'block'
forbid: spoiled_trials[?ended_by != 'nothing']
where: if(promises_block, !(item.blocks), item.blocks || item.is_silent)
at: data.on_failure
related: registration
identity: item.input
cases:
  - if: promises_block
    message: 'When the event {item.in_words}, "{data.id}" lets the action through: it {item.conduct}. The event, unspoiled: {item.event}'
    cause: '"{data.id}" lets the action through on spoiled input'
    help: Deny unless the whole event has arrived in time, is within the limit, and has the expected shape.
  - if: item.blocks
    message: 'When the event {item.in_words}, the hint "{data.id}" blocks the action: it {item.conduct}'
    cause: The hint "{data.id}" blocks on spoiled input
message: When the event {item.in_words}, "{data.id}" ends in silence, although its contract says that it reports a failure
cause: '"{data.id}" ends in silence on spoiled input'
help: Say that the hook did not run, and why, and let the action go ahead.
blind_spots:
  - Five kinds of spoiled input are tried. An exception that another input raises is not seen.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PreToolUse, matcher: Bash, role: gate, hosts: {claude-code: "*"},
           input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: block}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: 'if timeout 0.3 grep -q sudo; then echo "No sudo" >&2; exit 2; fi'}
      says: When the event is cut short
  passes:
    - files:
        check.sh: |
          refuse() { echo "$1" >&2; exit 2; }
          event=$(timeout 0.3 head -c 4096) || refuse "Out of time"
          line=$(printf %s "$event" | jq -er .tool_input.command 2>/dev/null) && [ -n "$line" ] || refuse "Bad event"
          case $line in sudo*) refuse "No sudo";; esac
