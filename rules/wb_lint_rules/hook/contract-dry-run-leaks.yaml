summary: A dry run prints commands or the whole event
subject: hook-binding
level: error
when: dry_run != null
forbid: dry_run.shown_input
message: The dry run of "{data.id}" prints raw input, with any secret in it
related: item.trail
cause: '{item.at} prints raw input in a dry run'
help: Say only what kind of target it is and what would be decided.
blind_spots:
  - Only the event's command, prompt and content fields count as raw.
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
          [ -z "$DRY" ] || echo "Would log $(jq -r .tool_input.command)" >&2
  passes:
    - files:
        h.sh: |
          [ -z "$DRY" ] || echo "Would log a command" >&2
