summary: A script never reads its contract's idempotency key
subject: hook-binding
level: error
when: data.idempotency_key != null && length(run.effects[?appends || kind == 'notify' || kind == 'billable']) > `0`
assert: reads_key || length(gaps) > `0`
not_run: '!reads_key && gaps'
at: data.idempotency_key
related: run.effects[:1]
message: '"{data.id}" never reads {data.idempotency_key}, so an event that comes twice acts twice'
help: Name what is written for the key, or keep the keys that were seen and skip a repeat.
blind_spots:
  - That the field is read does not show that a repeat is skipped.
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [write], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report, script: h.sh,
          idempotency_key: tool_use_id}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        h.sh: |
          date >> log
  passes:
    - files:
        h.sh: |
          touch "seen/$(jq -r .tool_use_id)"
