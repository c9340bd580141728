summary: A change drops the contract of a gate, or of a hook that stays
subject: hook-contract-change
level: warning
when: before.role == 'gate' || length(hooks) > `0`
assert: length(after) > `0`
related: hooks
cases:
  - if: length(hooks) > `0`
    message: After this change, no valid contract describes the hook that "{before.id}" did, so nothing holds it to that
message: This change drops the contract of the gate "{before.id}"
help: Keep the contract. To drop it on purpose, add a suppression with the reason.
blind_spots:
  - shared: change-only
examples:
  given:
    guard.sh: grep -q sudo && exit 2; exit 0
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  fails:
    - files: {hook-contracts.yaml: null}
      compare: true
      earlier:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: guard, script: guard.sh, event: PreToolUse, matcher: Bash|Write, role: gate, on_failure: block,
               hosts: {claude-code: "*"}, input: {schema: host, max_bytes: 999}, output: {schema: none, max_bytes: 0},
               effects: [read], deadline_seconds: 5, cleanup: wait, default: enabled, disable: {env: GUARD_OFF}}
  passes:
    - about: the contract gets another id
      files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: no-sudo, script: guard.sh, event: PreToolUse, matcher: Bash|Write, role: gate, on_failure: block,
               hosts: {claude-code: "*"}, input: {schema: host, max_bytes: 999}, output: {schema: none, max_bytes: 0},
               effects: [read], deadline_seconds: 5, cleanup: wait, default: enabled, disable: {env: GUARD_OFF}}
      compare: true
      earlier:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: guard, script: guard.sh, event: PreToolUse, matcher: Bash|Write, role: gate, on_failure: block,
               hosts: {claude-code: "*"}, input: {schema: host, max_bytes: 999}, output: {schema: none, max_bytes: 0},
               effects: [read], deadline_seconds: 5, cleanup: wait, default: enabled, disable: {env: GUARD_OFF}}
