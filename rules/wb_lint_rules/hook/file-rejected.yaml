summary: A host rejects a whole file of hooks for one defect
subject: hook-file
level: error
forbid: defects[?loses == 'file' && kind != 'bom']
cases:
  - {if: '!(item.by_all)', level: warning}
message: "None of this file's hooks load in {in_words(item.hosts)}: {item.what}"
help: Mend or remove what the message names; the file's sound hooks are lost with it.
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
  passes:
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "date"}]}}
    - files:
        .claude/settings.json: |
          {"$schema": "s.json", "hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
