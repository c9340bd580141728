summary: A hook does something that its contract does not list
subject: hook-binding
level: error
forbid: effects
where: '!contains(data.effects, item.kind)'
message: The contract "{data.id}" does not list the effect {item.kind}, which {item.what} has
related: item.trail
cause: '{item.at} has effects that the contract does not list'
help: Take it out of the script, or add it to `effects` with what that effect needs.
blind_spots:
  - What a child does is known only by its name.
  - Reading files, and writing temporary ones, is not reported.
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
          curl -m 2 https://example.com
  passes:
    - files:
        h.sh: |
          date
