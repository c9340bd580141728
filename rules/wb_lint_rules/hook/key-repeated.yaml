summary: A key is given twice, so that the first value is lost
subject: hook-file
level: warning
let:
  hook_keys: "[events, ['hooks', 'matcher', 'command']][]"
when: has_hooks && !(defects[?loses == 'file']) && (kind == 'settings' || kind == 'hooks')
forbid: duplicate_keys[?contains(hook_keys, key)]
message: '"{item.key}" is given twice, and only the last one counts'
help: Merge the two. Several groups can stand in the list of one event.
blind_spots:
  - A repeated key that holds no hooks is not reported.
examples:
  fails:
    - files:
        .claude/settings.json: '{"hooks": {"Stop": [], "Stop": []}}'
  passes:
    - files:
        .claude/settings.json: '{"hooks": {"Stop": []}}'
