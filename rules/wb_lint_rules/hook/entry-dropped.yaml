summary: A host skips an entry that it does not accept
subject: hook-file
level: error
forbid: defects[?loses != 'file']
cases:
  - if: item.loses == 'nothing'
    level: warning
    message: 'A hook draws a warning from {in_words(item.hosts)}: {item.what}'
  - if: item.loses == 'event'
    message: 'No hook of this event runs in {in_words(item.hosts)}: {item.what}'
  - {if: "!(item.by_all) || item.kind == 'new-event'", level: warning}
message: 'A hook never runs in {in_words(item.hosts)}: {item.what}'
cause: '{path} has hooks that {in_words(item.hosts)} does not accept'
help: Write the entry as this host wants it. Hosts differ in their events, nesting and handler types.
blind_spots:
  - A newer version of the host may accept more.
  - An event that is like no known one gets only a warning, since it may be new.
examples:
  fails:
    - files:
        .gemini/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
      says: BeforeTool
    - files:
        .claude/settings.json: |
          {"hooks": {"Dawn": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
      level: warning
    - files:
        .codex/hooks.json: |
          {"hooks": {"Stop": [
            {"type": "command", "command": "date"}]}}
  passes:
    - files:
        .gemini/settings.json: |
          {"hooks": {"BeforeTool": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
