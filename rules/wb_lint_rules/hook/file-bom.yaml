summary: A byte order mark keeps a file of hooks or settings from loading
subject: hook-file
level: error
forbid: defects[?kind == 'bom']
cases:
  - {if: '!(item.by_all)', level: warning}
message: '{in_words(item.hosts)} loads nothing from this file: {item.what}'
help: Save the file as UTF-8 without a byte order mark.
blind_spots:
  - Whether Cursor accepts the mark, and Gemini CLI in an extension, was not measured.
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
