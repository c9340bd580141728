summary: One defect voids a whole file of settings or hooks
subject: hook-file
level: error
forbid: defects[?loses == 'file' && kind != 'bom']
let:
  loss: if(kind == 'settings', 'Nothing in this file applies', 'No hook of this file loads')
cases:
  - {if: '!(item.by_all)', level: warning}
  - {if: "contains(item.hosts, 'Cursor')", blind_spots: [shared: cursor]}
message: '{loss} in {in_words(item.hosts)}: {item.what}'
cause: '{path} is void in {in_words(item.hosts)}, which does not accept some of its values'
identity: "[in_words(item.hosts), item.what]"
help: >-
  Mend or remove what the message names. Until then the host drops all of the file, its sound hooks and permission
  rules too.
blind_spots:
  - A newer version of the host may accept more.
examples:
  fails:
    - files:
        .cursor/hooks.json: |
          {"hooks": {"beforeShellExecution": [
            {"command": "date"}]}}
    - files:
        .codex/hooks.json: |
          {"version": 1, "hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timeout": "5"}]}]}}
    - about: A bad value of any other setting takes the hooks and the deny rules with it
      files:
        .claude/settings.json: '{"permissions": {"defaultMode": "ask", "deny": ["Read(.env)"]}}'
      says: permissions.defaultMode
  passes:
    - files:
        .claude/settings.json: '{"colour": "red", "env": {"LIMIT": 5}}'
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "date"}]}}
    - files:
        .claude/settings.json: |
          {"$schema": "s.json", "hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
