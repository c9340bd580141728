summary: A dry run has effects
subject: hook-binding
level: error
when: dry_run != null
assert: '!(dry_run.effects) && (dry_run.is_read || length(gaps) > `0`)'
at: data.dry_run.env
related: '[dry_run.effects[0], registration[0]]'
cases:
  - if: '!(dry_run.is_read)'
    message: 'With {dry_run.name} set, "{data.id}" acts all the same: nothing reads the variable'
message: With {dry_run.name} set, "{data.id}" acts all the same
cause: '{hook.script} acts in a dry run'
help: With the variable set, say what would be done and leave before the first effect.
blind_spots:
  - The variable is tried with "1" and "true" only.
  - shared: followed-languages
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: PreToolUse, matcher: '*', role: hint, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [write], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: report, script: h.sh,
          dry_run: {env: DRY}}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        h.sh: |
          date > last
  passes:
    - files:
        h.sh: |
          [ -n "$DRY" ] || date > last
