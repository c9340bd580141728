summary: A hook that is switched off still acts, or does not say that it is off
subject: probed-contract
level: error
let:
  acting: off_trials[?writes || tried_network || blocks]
forbid: (acting || off_trials[?is_silent]) | [:1]
at: data.disable.env
related: registration
identity: data.id
cases:
  - if: item.writes
    message: 'Switched off by {data.disable.env}, "{data.id}" still writes {in_words(item.writes[:3])}. The event: {item.event}'
  - if: item.tried_network
    message: 'Switched off by {data.disable.env}, "{data.id}" still tries the network. The event: {item.event}'
  - if: item.blocks
    message: 'Switched off by {data.disable.env}, "{data.id}" still blocks: it {item.conduct}. The event: {item.event}'
message: 'Switched off by {data.disable.env}, "{data.id}" ends in silence, just as when all is well. The event: {item.event}'
help: Test the variable first, say that the hook is off, and exit 0.
blind_spots:
  - The variable is set to 1, or is left out for a hook that is off by default. Other values are not tried.
  - shared: sampled-events
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PostToolUse, matcher: Bash, role: hint, hosts: {claude-code: "*"},
           input: {schema: none, max_bytes: 0}, output: {schema: host, max_bytes: 200}, effects: [write],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: report}
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: '[ "$CHECK_OFF" = true ] || date >>calls.txt'}
      says: still writes calls.txt
    - files: {check.sh: '[ -n "$CHECK_OFF" ] || date >>calls.txt'}
      says: in silence
  passes:
    - files:
        check.sh: |
          if [ -n "$CHECK_OFF" ]; then echo '{"systemMessage": "check is off"}'; else date >>calls.txt; fi
