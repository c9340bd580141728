summary: A declared gate cannot block anything
subject: hook-binding
level: error
let:
  never_denies: '!(run.denials || gaps || run.packages || run.has_blocking_exit)'
when: data.role == 'gate'
assert: hook.power == 'gate' && !never_denies
not_run: hook.power == 'gate' && !(run.denials) && run.packages[].join(' ', ['its answer may come from the package', @])
at: data.role
related: registration
cases:
  - if: hook.power != 'gate'
    message: 'The gate "{data.id}" blocks nothing in {hook.host_name}: {hook.event} cannot stop an action'
message: 'The gate "{data.id}" blocks nothing in {hook.host_name}: its script never denies'
cause: 'The declared gate {hook.script} blocks nothing'
help: Register it for an event that can block and have it deny, or call it a hint.
blind_spots:
  - shared: followed-languages
  - shared: gate-condition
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
