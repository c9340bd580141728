summary: A contract allows host versions that lack what the hook uses
subject: hook-binding
level: error
forbid: newer_features[:1]
at: data.hosts
message: >-
  "{data.id}" uses {item.name}, which {hook.host_name} has only from {item.since}, but its contract allows older
  versions
related: registration
cause: 'The contract "{data.id}" allows versions of {hook.host_name} that lack what the hook uses'
help: Raise the lowest version in `hosts`.
blind_spots:
  - Only the features whose first version is established are compared, most of them in Claude Code.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "date", "onFailure": "block"}]}]}}
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.0'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, command: date, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'},
              input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report}
