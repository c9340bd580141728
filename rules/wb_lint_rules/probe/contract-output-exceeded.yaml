summary: A hook prints more than its contract allows
subject: probed-contract
level: error
let:
  most: data.output.max_bytes
forbid: trials[?output_bytes > most] | [:1]
at: data.output.max_bytes
related: registration
identity: data.id
message: >-
  When the event {item.in_words}, "{data.id}" prints {item.output_bytes} bytes, and its contract allows {most}. The
  event: {item.event}
help: Cut what the hook prints, its diagnostics too, or raise `output.max_bytes`.
blind_spots:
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
    - files: {check.sh: seq 1000}
      says: 3893 bytes
  passes:
    - files: {check.sh: seq 10}
