summary: A change makes a contract promise less
subject: hook-contract-change
level: warning
let:
  of_gate: before.role == 'gate'
  lost_hosts: without(keys(before.hosts), after[].keys(hosts)[])
  new_effects: without(unique(after[].effects[]), before.effects)
  lost_promises: >-
    [
    of_gate && after[?role == 'hint'] && 'calls its gate a hint',
    of_gate && before.default == 'enabled' && after[?default == 'disabled'] && 'has its gate off by default',
    before.on_failure == 'block' && after[?on_failure != 'block' && (role == 'gate' || !of_gate)] && 'lets failures pass',
    lost_hosts && (of_gate || hooks[?contains(lost_hosts, host)]) && join(' ', ['leaves out', in_words(lost_hosts)]),
    without(new_effects, ['read']) && join(' ', ['allows the effect', in_words(new_effects)]),
    before.dry_run && after[?!dry_run] && 'has no dry run',
    before.idempotency_key && after[?!idempotency_key] && 'has no idempotency key'
    ]
when: length(after) > `0`
forbid: lost_promises[?@]
message: After this change, the contract "{before.id}" {item}
help: Keep the promise. To give it up on purpose, add a suppression with the reason.
blind_spots:
  - A longer deadline, a larger size and other cleanup are not reported. The hook is held to the new ones.
  - shared: change-only
examples:
  given:
    guard.sh: grep -q sudo && exit 2; exit 0
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  fails:
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: guard, script: guard.sh, event: PreToolUse, matcher: Bash|Write, role: hint, on_failure: report,
               hosts: {claude-code: "*"}, input: {schema: host, max_bytes: 999}, output: {schema: none, max_bytes: 0},
               effects: [read], deadline_seconds: 5, cleanup: wait, default: enabled, disable: {env: GUARD_OFF}}
      says: calls its gate a hint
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
