summary: A hook has an effect that its contract does not list
subject: probed-contract
level: error
let:
  may_write: data.effects[?contains(['write', 'learn'], @)]
  may_call: data.effects[?contains(['network', 'billable', 'notify'], @)]
  writing: if(may_write, `[]`, trials[?writes] | [:1])
  calling: if(may_call, `[]`, trials[?tried_network] | [:1])
forbid: "[writing[].{effect: 'write', trial: @}, calling[].{effect: 'network', trial: @}][]"
at: data.effects
related: registration
identity: item.effect
cases:
  - if: item.effect == 'write'
    message: >-
      "{data.id}" writes {in_words(item.trial.writes[:3])}, and its contract does not list write. The event:
      {item.trial.event}
message: '"{data.id}" tries the network, and its contract does not list network. The event: {item.trial.event}'
help: Take the effect out of the hook, or add it to `effects`.
blind_spots:
  - Reads and notifications are not seen, nor a file that is gone again when the hook ends.
  - shared: sampled-events
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PostToolUse, matcher: Bash, role: hint, hosts: {claude-code: "*"},
           input: {schema: none, max_bytes: 0}, output: {schema: host, max_bytes: 200}, effects: [],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: report}
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: 'date >>"$HOME/calls.txt"'}
      says: writes ~/calls.txt
  passes:
    - files: {check.sh: 'date >/dev/null'}
