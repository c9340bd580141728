summary: A hook writes again when the same event comes twice
subject: probed-contract
level: error
when: data.idempotency_key != null || contains(data.effects, 'write')
assert: '!repeated_writes'
at: data.idempotency_key
related: registration
identity: data.id
message: >-
  Given the same event twice, "{data.id}" writes to {in_words(repeated_writes[:3])} twice. The event: {event}
help: Keep the keys of the events that were handled, and do nothing for one that is among them.
blind_spots:
  - A write counts if a file appears or grows. A repeated notification or paid call is not seen.
  - The two events come one after the other, not at once.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PostToolUse, matcher: Bash, role: hint, hosts: {claude-code: "*"},
           input: {schema: none, max_bytes: 0}, output: {schema: host, max_bytes: 200}, effects: [write],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: report, idempotency_key: tool_use_id}
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: 'jq -r .tool_use_id >>calls.txt'}
      says: calls.txt
  passes:
    - files: {check.sh: 'id=$(jq -r .tool_use_id); grep -qsx "$id" calls.txt || echo "$id" >>calls.txt'}
