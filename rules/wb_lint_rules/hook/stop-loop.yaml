summary: A Stop hook can send the agent back without end
subject: hook
level: warning
let:
  keeps_count: run.writes_temporary_file || length(run.effects[?kind == 'write' && !appends]) > `0`
when: '!has_loop_limit && !is_async'
forbid: run.repeated_denials[?what != 'continue'] | [:1]
where: '!keeps_count'
cases:
  - if: length(run.packages) > `0`
    level: note
    blind_spots: [A package that it imports may look at stop_hook_active.]
message: This {event} hook sends the agent back even when stop_hook_active is true, so it can loop
cause: '{path} has {event} hooks that send the agent back even when stop_hook_active is true, so they can loop'
related: item.trail
help: Let the turn end when the event's `stop_hook_active` is true.
blind_spots:
  - A hook that writes a file is taken to count its own turns.
  - shared: followed-languages
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [
            {"type": "command", "command": "test -f done || exit 2"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [
            {"type": "command", "command": "[ \"$(jq -r .stop_hook_active)\" = true ] || test -f done || exit 2"}]}]}}
