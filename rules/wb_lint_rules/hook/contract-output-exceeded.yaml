summary: A script prints more than its contract allows
subject: hook-binding
level: error
let:
  echo_fits: '!printed_event || data.input.max_bytes <= data.output.max_bytes'
assert: longest_output <= data.output.max_bytes && echo_fits
at: data.output.max_bytes
related: '[printed_event[0], registration[0]]'
cases:
  - if: length(printed_event) > `0`
    message: The contract "{data.id}" limits output to {data.output.max_bytes} bytes, but the hook prints the whole event
message: The contract "{data.id}" limits output to {data.output.max_bytes} bytes, but the hook prints more
cause: '{printed_event[0].at || hook.script} prints more than the contract allows'
help: Keep answers and diagnostics short, and never print the event.
blind_spots:
  - Text that is made at run time is not measured.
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
          echo "Failed on $(cat)" >&2
    - files:
        hook-contracts.yaml: |
          schema: wb-lint/hook-contracts/v1
          hooks:
            - {id: h, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
                max_bytes: 4096}, output: {schema: none, max_bytes: 0}, effects: [read], deadline_seconds: 5, cleanup: wait,
              default: enabled, disable: {setting: disableAllHooks}, on_failure: report, script: h.sh}
        h.sh: |
          echo hello
  passes:
    - files:
        h.sh: |
          echo hello
