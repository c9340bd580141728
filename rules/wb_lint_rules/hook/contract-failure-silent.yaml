summary: A hook that promises to report its failures swallows one
subject: hook-binding
level: error
when: data.on_failure == 'report' && data.role == 'hint'
forbid: run.failures[?is_silent && kind != 'expected' && kind != 'missing-file']
message: >-
  "{data.id}" ends in silence when {item.in_words}, although its contract says that failures are reported
related: item.trail
cause: '{item.at} fails in silence, although the contract says that failures are reported'
help: Say why on standard error, and exit 1. After exit 0, most hosts show standard error to nobody.
blind_spots:
  - A helper that falls back on a default is taken to have recovered.
  - shared: followed-languages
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
          jq -r .tool_name 2>/dev/null || true
  passes:
    - files:
        h.sh: |
          jq -r .tool_name >/dev/null || true
