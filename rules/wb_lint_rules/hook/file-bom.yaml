summary: A byte order mark keeps a file of hooks from loading
subject: hook-file
level: error
forbid: defects[?kind == 'bom']
cases:
  - {if: '!(item.by_all)', level: warning}
message: "None of this file's hooks load in {in_words(item.hosts)}: {item.what}"
help: Save the file as UTF-8 without a byte order mark.
blind_spots:
  - Whether Gemini CLI and Cursor accept the mark is not established.
fix:
  summary: Remove the byte order mark
  operation: remove-bom
examples:
  fails:
    - files:
        .codex/hooks.json: "\uFEFF{\"hooks\": {}}"
  passes:
    - files:
        .claude/settings.json: "\uFEFF{\"hooks\": {}}"
