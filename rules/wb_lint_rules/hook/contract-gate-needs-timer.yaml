summary: A gate can run into a timeout that lets the action through
subject: hook-binding
level: error
let:
  timeout_opens: hook.power == 'gate' && hook.fail_closed_key == null && !(hook.timeout_blocks)
  has_no_timer: '!(run.timers || run.waits || run.gaps)'
  whole_run: "{what: 'its answer', kind: 'child', limit: `null`, at: registration[0], trail: registration}"
when: data.role == 'gate' && timeout_opens
forbid: if(has_no_timer, [whole_run], run.waits)
where: item.limit == null || item.limit >= hook.timeout.seconds
related: item.trail
cases:
  - if: item.kind == 'input' || item.kind == 'input-end'
    message: >-
      The gate "{data.id}" waits for its input with no timer that denies first, and when {hook.host_name} times out,
      the action goes ahead
message: >-
  The gate "{data.id}" waits for {item.what} with no timer that denies first, and when {hook.host_name} times out, the
  action goes ahead
cause: 'The gate {hook.script} has no timer that denies before {hook.host_name} times out and lets the action through'
help: |
  Set a timer in the script, shorter than the host's timeout, and deny when it runs out.

  A limit on a child does not bound an `await`, a limit in bytes does not bound a wait, and a JavaScript timer cannot
  fire during a synchronous call.
blind_spots:
  - Time spent computing is not counted as a wait.
  - shared: followed-languages
examples:
  given:
    .github/hooks/h.json: |
      {"hooks": {"preToolUse": [
        {"bash": "bash h.sh", "timeoutSec": 5}]}}
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: preToolUse, matcher: '*', role: gate, hosts: {copilot: '>=1.0.88'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: block, script: h.sh}
  fails:
    - files:
        h.sh: |
          grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
  passes:
    - files:
        h.sh: |
          event=$(timeout 2 cat) || exit 2
          echo "$event" | grep -q sudo && exit 2
          exit 0
