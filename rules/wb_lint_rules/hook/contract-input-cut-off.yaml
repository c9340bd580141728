summary: A gate judges an event that it may have cut off
subject: hook-binding
level: error
when: data.role == 'gate' && !(run.parses_event) && !(run.failures[?kind == 'oversized-input'])
forbid: run.reads[?max_bytes != null]
message: >-
  The gate "{data.id}" stops reading at {item.max_bytes} bytes and never asks whether there was more, so the rest of a
  long event goes unchecked
related: item.trail
cause: 'A gate in {item.at} judges an event that it may have cut off'
help: Read one byte more than the limit, and deny when that byte is there.
blind_spots:
  - A gate that parses the event as JSON is taken to notice the cut.
examples:
  given:
    hook-contracts.yaml: |
      schema: wb-lint/hook-contracts/v1
      hooks:
        - {id: h, event: PreToolUse, matcher: '*', role: gate, hosts: {claude-code: '>=2.1.295'}, input: {schema: host,
            max_bytes: 4096}, output: {schema: host, max_bytes: 200}, effects: [read], deadline_seconds: 5,
          cleanup: wait, default: enabled, disable: {setting: disableAllHooks}, on_failure: block, script: h.sh}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        h.sh: |
          head -c 4096 | grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
  passes:
    - files:
        h.sh: |
          event=$(head -c 4097)
          [ "${#event}" -le 4096 ] || exit 2
          echo "$event" | grep -q sudo && { echo "No root" >&2; exit 2; }; exit 0
