summary: An instruction file holds characters that a model reads and a reviewer cannot see
subject: instruction
level: warning
when: length(loaded_by) > `0`
forbid: hidden_text
message: The file holds {counted(item.count, join(' ', ['invisible', item.kind, 'character']))}, starting with {item.first}, so a model may get other instructions than a reviewer sees
identity: "[item.kind, item.count]"
help: Find out where the characters came from, and delete them.
blind_spots: ["Text in HTML comments, in images and in look-alike letters is not sought."]
examples:
  fails:
    - files: {.cursor/rules/api.mdc: "Be brief.\U000E0068\U000E0069\n"}
  passes:
    - files: {AGENTS.md: "Be brief. \U0001F469\u200D\U0001F4BB\n"}
