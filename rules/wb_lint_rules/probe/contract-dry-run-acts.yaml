summary: A dry run has an effect, or shows the command's arguments
subject: probed-contract
level: error
when: data.dry_run != null
forbid: dry_trials[?writes || tried_network || shows_arguments] | [:1]
at: data.dry_run.env
related: registration
identity: data.id
cases:
  - if: item.writes
    message: 'With {data.dry_run.env}=1, "{data.id}" still writes {in_words(item.writes[:3])}. The event: {item.event}'
  - if: item.tried_network
    message: 'With {data.dry_run.env}=1, "{data.id}" still tries the network. The event: {item.event}'
message: 'With {data.dry_run.env}=1, "{data.id}" prints the arguments of the action. The event: {item.event}'
help: Test the variable before any effect, and say only what kind of thing would be done.
blind_spots:
  - The variable is set to 1, and to no other value.
  - shared: sampled-events
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: check, script: check.sh, event: PostToolUse, matcher: Bash, role: hint, hosts: {claude-code: "*"},
           input: {schema: none, max_bytes: 0}, output: {schema: host, max_bytes: 200}, effects: [write],
           deadline_seconds: 1, cleanup: no-children, default: enabled, disable: {env: CHECK_OFF},
           on_failure: report, dry_run: {env: CHECK_DRY}}
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/check.sh\"", "timeout": 5}]}]}}
  fails:
    - files: {check.sh: '[ "$CHECK_DRY" = yes ] || date >>calls.txt'}
      says: still writes calls.txt
    - files: {check.sh: 'if [ -n "$CHECK_DRY" ]; then jq -r .tool_input.command; else date >>calls.txt; fi'}
      says: prints the arguments
  passes:
    - files: {check.sh: 'if [ -n "$CHECK_DRY" ]; then echo "Would log one call"; else date >>calls.txt; fi'}
