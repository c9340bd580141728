summary: An instruction file names a path whose file has moved or gone
subject: instruction
level: warning
let:
  hint: if(item.likely, join('', ['. It may mean ', item.likely || '']), '')
  was_deleted: matches(item.written, '\.\w+$') && contains(deleted_paths, item.written)
when: length(loaded_by) > `0`
forbid: code_paths[?!found && state == 'missing' && !ends_paths]
where: "!(item.is_ignored) && (item.was_removed || was_deleted || (item.folder_exists && item.likely != null))"
at: item.at
cases:
  - if: item.was_removed
    message: The change removes "{item.written}", which the instructions still name{hint}
  - if: was_deleted
    message: An earlier commit removed "{item.written}", which the instructions still name{hint}
    cause: "{group} names files that earlier commits removed"
  - {if: "!was_deleted", level: note}
message: The path "{item.written}" does not exist{hint}
cause: "{group} names paths that do not exist"
identity: item.written
help: |
  Bring the instructions up to date.

  A path in backticks may be an example or a file to come. So it is a warning only when the change removes the file, or
  when one of the last 1,000 commits did and the line is older than that commit. Otherwise it is a note if its folder is
  there and one file elsewhere has its name.
blind_spots:
  - The words round a path are not read, so a sentence about an old or a forbidden path is reported too.
  - Paths in fenced code, paths without a slash, and commands are not checked.
examples:
  fails:
    - level: warning
      compare: true
      earlier: {src/dates.ts: "export {};\n"}
      files: {AGENTS.md: "Format dates with `src/dates.ts`.\n"}
    - level: warning
      says: An earlier commit
      earlier: {src/dates.ts: "export {};\n"}
      files: {AGENTS.md: "Format dates with `src/dates.ts`.\n"}
    - level: note
      says: It may mean src/lib/dates.ts
      files: {AGENTS.md: "Format dates with `src/dates.ts`.\n", src/lib/dates.ts: ""}
  passes:
    - about: The line was written when the file went.
      earlier: {src/dates.ts: "export {};\n", AGENTS.md: "Format dates with `src/dates.ts`.\n"}
      files: {AGENTS.md: "Do not bring `src/dates.ts` back.\n"}
    - files: {AGENTS.md: "Add `src/MyWidget.ts`, and use `lib/dates.ts`.\n", src/lib/dates.ts: ""}
