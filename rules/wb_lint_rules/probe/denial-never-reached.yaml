summary: A gate denies only a form of the event that its host never sends
subject: probed-gate
level: warning
let:
  what: item.actions[0]
forbid: unsent_denials
related: script
identity: item.form
cases:
  - if: item.form == 'relative-path'
    message: >-
      {name} denies "{what}" only if the path is relative, and so passes this event from {hook.host_name}:
      {item.event}
    help: Compare the end of the path, or make it relative to the project's folder first.
  - if: item.form == 'top-level'
    message: >-
      {name} denies "{what}" only if the tool's input stands at the top of the event, where {hook.host_name} never
      puts it. It passes this event: {item.event}
  - if: item.form == 'variables'
    message: >-
      {name} denies "{what}" only if it comes in an environment variable, which {hook.host_name} never sets. It passes
      this event: {item.event}
    help: Read the event as JSON from standard input.
message: >-
  {name} denies "{what}" only in another host's form of the event. From {hook.host_name} it passes this one:
  {item.event}
cause: '{name} denies only a form of the event that is never sent'
help: |
  Read the fields that this event has.

  A gate from which no stock action draws a denial is NOT_RUN. Name an action that it is for under `expect`.
blind_spots:
  - Only the stock actions and those under `expect` are tried.
  - shared: played-host
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Write", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/guard.sh\"", "timeout": 5}]}]}}
  fails:
    - files:
        guard.sh: |
          if grep -q '"[.]env"'; then echo "Not that file" >&2; exit 2; fi
      says: only if the path is relative
  passes:
    - files:
        guard.sh: |
          if grep -q '/[.]env"'; then echo "Not that file" >&2; exit 2; fi
  not_run:
    - about: a gate for something that no stock action does
      files:
        guard.sh: |
          if grep -q 'ledger.csv'; then echo "Not that file" >&2; exit 2; fi
      says: no stock action drew a denial
