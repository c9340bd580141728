summary: A script treats its children otherwise than its contract says
subject: hook-binding
level: error
let:
  is_left_running: '!(item.is_awaited) || item.outlives_wait'
forbid: run.children
where: >-
  data.cleanup == 'no-children' ||
  (data.cleanup == 'wait' && is_left_running) ||
  (data.cleanup == 'kill-process-group' && !(run.kills_group))
related: item.trail
cases:
  - if: data.cleanup == 'kill-process-group'
    message: >-
      The contract "{data.id}" says cleanup: {data.cleanup}, but the hook never kills the process group of {item.what}
  - if: data.cleanup == 'wait' && item.is_awaited
    message: >-
      The contract "{data.id}" says cleanup: wait, but the hook never kills, once it has stopped waiting for it,
      {item.what}
  - if: data.cleanup == 'wait'
    message: 'The contract "{data.id}" says cleanup: wait, but the hook does not wait for {item.what}'
message: 'The contract "{data.id}" says cleanup: no-children, but the hook starts {item.what}'
cause: '{item.at} does not treat its children as the contract says'
help: Wait for each child with a limit, or kill its process group, and say which in `cleanup`.
blind_spots:
  - A shell's everyday utilities, such as jq and git, do not count as children.
  - What a child starts in turn is not seen.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report, script: h.sh}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        h.sh: |
          make index >/dev/null 2>&1 &
  passes:
    - files:
        h.sh: |
          make index
