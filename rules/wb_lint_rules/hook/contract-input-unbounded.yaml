summary: A script reads more input than its contract allows
subject: hook-binding
level: error
forbid: run.reads
where: data.input.schema == 'none' || item.max_bytes == null || item.max_bytes > largest_read
related: item.trail
cases:
  - if: item.max_bytes == null
    message: The contract "{data.id}" limits input to {data.input.max_bytes} bytes, but this reads all of it
message: The contract "{data.id}" limits input to {data.input.max_bytes} bytes, but this reads up to {item.max_bytes}
cause: '{item.at} reads more input than the contract allows'
help: Read at most one byte more than the limit, and treat an event that long as a failure.
blind_spots:
  - shared: followed-languages
  - A limit that is worked out at run time is not known.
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
          cat >/dev/null
  passes:
    - files:
        h.sh: |
          head -c 4097 >/dev/null
