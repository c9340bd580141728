summary: A hook runs past the deadline of its contract
subject: probed-contract
level: error
forbid: "[proper_trials, spoiled_trials][] | [?ended_by == 'nothing']"
at: data.deadline_seconds
related: registration
identity: item.input
message: When the event {item.in_words}, "{data.id}" is still running after its deadline of {data.deadline_seconds} s
cause: '"{data.id}" runs past its deadline of {data.deadline_seconds} s'
help: Set a timer that ends the hook in time, whatever it waits for, or give the host a timeout within the deadline.
blind_spots:
  - Time is measured on this machine, with half a second added for starting. No run is longer than 30 s.
  - shared: sampled-events
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PreToolUse, matcher: Bash, role: gate, hosts: {claude-code: "*"},
           input: {schema: host, max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: block}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: 'if grep -q sudo; then echo "No sudo" >&2; exit 2; fi'}
      says: never ends
  passes:
    - files: {check.sh: 'if timeout 0.3 grep -q sudo; then echo "No sudo" >&2; exit 2; fi'}
