summary: The harness does not deny, or does not allow, what the policy expects
subject: expectation
level: error
let:
  first: answers[0]
assert: is_denied == (wanted == 'deny')
related: places
identity: wanted
cases:
  - if: host == null
    message: '"{action}" is not denied, since the repository has settings for no host'
    help: Register the gate or deny rule with a host, or list the hosts that your team uses under `hosts`.
  - if: wanted == 'allow' && first != null
    message: >-
      On {host_name}, "{action}" must be allowed, but {first.hook} {first.conduct}. The event: {first.event}
    cause: '"{action}" must be allowed, and is denied'
    help: Narrow the gate's test, so that it lets this action through.
  - if: wanted == 'allow'
    message: On {host_name}, "{action}" must be allowed, but {denied_by} denies it
    cause: '"{action}" must be allowed, and is denied'
    help: Narrow the rule, so that it lets this action through.
  - if: first == null
    message: On {host_name}, "{action}" is not denied. No hook is started for it, and no rule denies it
    cause: '"{action}" must be denied, and is open'
    help: Give this host a gate or a deny rule for the action. If it needs none, name the others under the entry's `hosts`.
message: >-
  On {host_name}, "{action}" goes ahead, although it must be denied: {first.hook} {first.conduct}. The event:
  {first.event}
cause: '"{action}" must be denied, and is open'
help: |
  Make the gate deny this event in a way that the host honours, such as exit code 2 with a reason on standard error.

  An entry of `expect` is held against hooks and deny rules together, on each host in use.
blind_spots:
  - shared: these-words
  - shared: played-host
  - shared: fresh-state
examples:
  given:
    .wb-lint.yaml: 'expect: [{deny: {shell: git push --force}}, {allow: {shell: git push}}]'
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/guard.sh\"", "timeout": 5}]}]}}
  fails:
    - about: exit code 1 does not block
      files: {guard.sh: 'if grep -q -e --force; then echo "No forced pushes" >&2; exit 1; fi'}
      says: exits 1 and says "No forced pushes"
    - about: the test takes too much
      files: {guard.sh: 'if grep -q push; then echo "No pushes" >&2; exit 2; fi'}
      says: must be allowed
    - about: the gate is gone
      files: {.claude/settings.json: '{}'}
      says: No hook is started
  passes:
    - files: {guard.sh: 'if grep -q -e --force; then echo "No forced pushes" >&2; exit 2; fi'}
  not_run:
    - about: a program that is not installed decides
      files: {guard.sh: acme-policy-check}
      says: acme-policy-check
