summary: A declared gate cannot block anything
subject: hook-binding
level: error
when: data.role == 'gate'
assert: >-
  hook.power == 'gate' && (length(run.denials) > `0` || length(gaps) > `0` || length(run.packages) > `0` ||
  run.has_blocking_exit)
not_run: gaps || (!(run.denials) && run.packages[].join(' ', ['its answer may come from the package', @]))
at: data.role
message: >-
  The gate "{data.id}" blocks nothing in {hook.host_name}: {if(hook.power == 'gate', 'its script never denies', join('
  ', [hook.event, 'cannot stop an action']))}
related: registration
help: Register it for an event that can block and have it deny, or call it a hint.
blind_spots:
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
  - Whether the condition that leads to the denial is right is not checked.
examples:
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, event: PreToolUse, matcher: '*', role: gate, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
                max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: block, script: h.sh}
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
        h.sh: |
          echo fine
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, event: Stop, matcher: '*', role: gate, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
                max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: block, script: h.sh}
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
        h.sh: |
          grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
  passes:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, event: PreToolUse, matcher: '*', role: gate, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
                max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
              cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: block, script: h.sh}
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
        h.sh: |
          grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
