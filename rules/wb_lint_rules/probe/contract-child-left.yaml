summary: A hook leaves a process running
subject: probed-contract
level: error
forbid: trials[?children] | [:1]
at: data.cleanup
related: registration
identity: data.id
message: >-
  "{data.id}" has ended and left {in_words(item.children)} running, although its contract says cleanup: {data.cleanup}.
  The event {item.in_words}: {item.event}
help: Wait for each child, or kill its process group, before the hook ends.
blind_spots:
  - A child that ends within half a second of the hook is not counted.
  - shared: sampled-events
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PostToolUse, matcher: Bash, role: hint, hosts: {claude-code: "*"},
           input: {schema: none, max_bytes: 0}, output: {schema: host, max_bytes: 200}, effects: [],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: report}
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: 'sleep 30 &'}
      says: left sleep running
  passes:
    - files: {check.sh: 'sleep 0.1 & wait'}
