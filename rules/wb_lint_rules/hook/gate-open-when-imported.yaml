summary: A fail-closed gate is not so in Cursor, which imports it
subject: hook
level: warning
when: is_fail_closed && contains(listed_hosts, 'cursor')
assert: >-
  !contains(importers, 'cursor')
at: data.onFailure
message: Cursor imports this {event} gate without "onFailure", and lets the action go ahead when it fails
cause: 'Cursor imports the gates in {path} without "onFailure", and lets the action go ahead when one fails'
help: 'Register it in `.cursor/hooks.json` too, with `"failClosed": true`.'
blind_spots:
  - It applies only where the configuration's `hosts` lists Cursor, whose behaviour was not measured.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0", "onFailure": "block"}]}]}}
  fails:
    - files:
        .wb-lint.yaml: |
          hosts: [cursor]
  passes:
    - files: {}
