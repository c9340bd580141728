summary: A script never reads its contract's idempotency key
subject: hook-binding
level: error
let:
  repeats_harm: length(run.effects[?appends || kind == 'notify' || kind == 'billable']) > `0`
  names_read: '[run.fields, run.variables][]'
when: data.idempotency_key != null && repeats_harm
assert: length(key_names[?contains(names_read, @)]) > `0` || length(gaps) > `0`
at: data.idempotency_key
related: run.effects[:1]
message: '"{data.id}" never reads {data.idempotency_key}, so an event that comes twice acts twice'
cause: '{hook.script} never reads its idempotency key, so an event that comes twice acts twice'
help: Name what is written for the key, or keep the keys that were seen and skip a repeat.
blind_spots:
  - That the field is read does not show that a repeat is skipped.
  - shared: followed-languages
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
