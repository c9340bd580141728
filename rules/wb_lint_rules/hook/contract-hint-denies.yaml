summary: A declared hint denies actions
subject: hook-binding
level: error
when: data.role == 'hint' && hook.power == 'gate'
forbid: run.denials[?obstacle == null && !asks] | [:1]
message: '"{data.id}" is declared a hint, but it blocks {hook.event}'
related: item.trail
cause: '{item.at} blocks, although the contract calls its hook a hint'
help: Call it a gate and make it fail closed, or take the denial out.
blind_spots:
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
          grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
  passes:
    - files:
        h.sh: |
          date
