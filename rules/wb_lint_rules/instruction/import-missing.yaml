summary: An instruction file imports a file that is not there
subject: instruction
level: error
let:
  is_elsewhere: item.found != null
  # A path that starts with a slash is absolute. It counts only if the repository has that file.
  is_absent: item.state == 'missing' || (starts_with(item.written, '/') && is_elsewhere)
  is_page: matches(item.written, '(?i)[^/.]\.(md|mdc|mdx|txt|rst)$')
  # Scopes such as @solana/web3.js have a suffix too, but no folder in the repository.
  is_file: is_page || (matches(item.written, '\.[A-Za-z]\w*$') && (matches(item.written, '^\.\.?/') || item.folder_exists || is_elsewhere))
  importers: item.outcomes[?is_used && refusal != 'no-imports'].host_name
  # Without imports, an agent reads the path as text, and finds the file from the root too.
  leads_nowhere: length(importers) > `0` || !(item.found || item.ends_paths)
  is_backed: is_elsewhere || item.was_removed || item.folder_exists
  effect: if(importers, join('', [', so ', in_words(importers), ' loads nothing for it']), '')
  meant: item.found || item.likely
  hint: if(meant, join('', ['. It may mean ', meant || '']), '')
  is_written_from_root: is_elsewhere && item.state == 'missing'
  fault: >-
    if(is_written_from_root, 'are written from the root, but an import starts at the folder of the importing file',
    'lead to no file')
forbid: imports[?(context == 'text' || context == 'html') && !matches(written, '[{}$*\[(]|\.\.\.|path/to/|^~') && !(outcomes[?loads])]
where: is_absent && (is_file || item.was_removed) && leads_nowhere && (is_elsewhere || !(item.is_ignored))
at: item.at
cases:
  - {if: "item.was_removed && !is_elsewhere && length(importers) > `0` && !root", level: error}
  - {if: "item.was_removed && !is_elsewhere", level: warning}
  - {if: "is_for_no_host || (root != '' && !is_backed)", level: note}
  - {if: "!(item.is_alone || (is_page && (is_backed || meant || contains(item.written, '/'))))", level: note}
  # The host loads the file that was meant in any case.
  - {if: "is_elsewhere && !(item.outcomes[?is_used && !has_file])", level: note}
  - {if: "root != '' || kind == 'imported' || !importers || !(item.is_alone)", level: warning}
message: The import "@{item.written}" leads to no file{effect}{hint}
cause: "{group} has imports that {fault}"
identity: item.written
help: |
  Write the path from the folder of the file that holds it, or add the file. Put a path in backticks if it is no import.

  Claude Code and Copilot skip a missing import in silence. It is an error for an import on a line of its own, and for a
  file that the change removes. In a sentence it is a warning for a page, and a note for a source file or a bare name that
  no file has, which may only be named. In a subfolder, which may be a template, it is a note unless the repository has
  the file or its folder.
blind_spots:
  - shared: ignored
  - A word after an at sign counts only if it has the suffix of a page, starts with a dot, or its folder is there.
  - Imports from a home folder or from outside the repository are not followed.
examples:
  given: {docs/database.md: "Never edit a released migration.\n"}
  fails:
    - level: error
      says: It may mean docs/database.md
      files: {.claude/CLAUDE.md: "@docs/database.md\n"}
    - level: error
      files: {CLAUDE.md: "- @/docs/database.md\n"}
    - level: warning
      says: It may mean docs/database.md
      files: {GEMINI.md: "Follow @docs/Database.md closely.\n"}
    - about: In a file that is itself imported.
      level: warning
      files: {CLAUDE.md: "@docs/index.md\n", docs/index.md: "@style.md\n"}
    - level: error
      compare: true
      earlier: {docs/style.md: "No star imports.\n"}
      files: {CLAUDE.md: "Follow @docs/style.md too.\n"}
    - about: A template for other projects.
      level: note
      files: {starter/CLAUDE.md: "@plans/current.md\n"}
    - level: note
      files: {CLAUDE.md: "We once had @style.md here.\n"}
  passes:
    - about: An at sign inside a path.
      files: {CLAUDE.md: "- docs/@style.md\n"}
    - files: {.claude/CLAUDE.md: "@../docs/database.md\n"}
    - about: Scopes, handles, addresses, decorators, placeholders, code and personal files.
      files:
        .gitignore: "mine.md\n"
        CLAUDE.md: |
          We use @solana/web3.js and @acme/ui. Ask @platform, or ops@example.md. Mark it @pytest.mark.slow.
          Import from @/lib/dates.ts, and read @{service}/CLAUDE.md, but not `@docs/old.md`.

          @~/notes.md
          @mine.md

          <!--
          @docs/later.md
          -->
    - about: Codex has no imports, and its agent opens the path from the root.
      files: {.codex/config.toml: "", api/AGENTS.md: "Read @docs/database.md first.\n"}
  not_run:
    - files: {CLAUDE.md: {symlink: ../elsewhere/CLAUDE.md}}
