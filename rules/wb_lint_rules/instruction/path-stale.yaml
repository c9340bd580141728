summary: An instruction file names a path whose file has moved or gone
subject: instruction
level: warning
let:
  hint: if(item.likely, join('', ['. It may mean ', item.likely || '']), '')
when: length(loaded_by) > `0`
forbid: code_paths[?!found && state == 'missing' && (was_removed || (folder_exists && likely)) && !ends_paths && !is_ignored]
at: item.at
cases:
  - if: item.was_removed
    message: The change removes "{item.written}", which the instructions still name{hint}
  - {if: "!(item.was_removed)", level: note}
message: The path "{item.written}" does not exist{hint}
cause: "{group} names paths that do not exist"
identity: item.written
help: |
  Bring the instructions up to date.

  A path in backticks may be an example or a file to come. So it is a warning only when the change removes the file, and
  otherwise a note if its folder is there and one file elsewhere has its name.
blind_spots:
  - The words round a path are not read, so a sentence about an old or a forbidden path is reported too.
  - Paths in fenced code, paths without a slash, and commands are not checked.
examples:
  fails:
    - level: warning
      compare: true
      earlier: {src/dates.ts: "export {};\n"}
      files: {AGENTS.md: "Format dates with `src/dates.ts`.\n"}
    - level: note
      says: It may mean src/lib/dates.ts
      files: {AGENTS.md: "Format dates with `src/dates.ts`.\n", src/lib/dates.ts: ""}
  passes:
    - files: {AGENTS.md: "Add `src/MyWidget.ts`, and use `lib/dates.ts`.\n", src/lib/dates.ts: ""}
