summary: A host does not follow an import, although its file is there
subject: instruction
level: warning
let:
  first: item.outcomes[?is_used && refusal && !has_file] | [0]
  host: first.host_name
  is_page: matches(item.written, '(?i)\.(md|mdc|mdx|txt|rst)$')
  is_pattern: contains(item.written, '*') && item.folder_exists
  is_meant: item.is_alone || (is_page && (first.read_as || first.refusal == 'depth'))
forbid: imports[?(context == 'text' || context == 'html') && outcomes[?is_used && refusal && !has_file]]
# A scope or a handle can share its name with a folder.
where: item.state == 'file' || is_pattern || (item.state == 'folder' && matches(item.written, '/$|^\.\.?/'))
at: item.at
level_from: if(is_meant && !is_for_no_host, null, 'note')
cases:
  - if: first.refusal == 'no-imports'
    message: '{host} has no imports in this file, so it gets the line "@{item.written}" and not that text'
    cause: "{host} has no imports in {path}, so it gets these lines and not the text of their files"
    help: Put the text that the host needs in this file, or tell the agent in words to read the other one.
    blind_spots: [The agent may still decide to open the file.]
  - if: is_pattern || item.state == 'folder'
    message: '{host} imports single files, so "@{item.written}" loads nothing'
    help: Import each file on a line of its own.
  - if: first.refusal == 'html'
    message: '{host} does not import "@{item.written}", which stands in a block of HTML'
    cause: "{host} follows no import in the blocks of HTML in {path}"
    help: Put a blank line between the tag and the import.
  - if: first.refusal == 'suffix'
    message: '{host} does not import files with the suffix of "{item.written}"'
    help: Give the file a suffix such as .md or .txt, or tell the agent in words to read it.
  - if: first.refusal == 'depth'
    message: '"@{item.written}" is more imports deep than {host} follows'
    help: Import the file from one that is nearer the top.
  - if: first.read_as != null
    message: '{host} takes the path to be "{first.read_as}", and so does not import {item.written}'
message: '{host} sees no import of {item.written} here, because of what stands before the path'
identity: "[item.written, first.host]"
help: |
  Put the at sign and the path on a line of their own.

  It is a note inside a sentence, where the path may only be named, unless punctuation spoils the import of a page.
blind_spots:
  - The agent still sees the path, and may decide to open the file.
  - Claude Code imports only some suffixes, of which not all were tried.
  - shared: hosts-in-use
examples:
  given: {docs/style.md: "No star imports.\n"}
  fails:
    - {level: warning, says: '"docs/style.md."', files: {GEMINI.md: "Follow @docs/style.md.\n"}}
    - {says: block of HTML, files: {CLAUDE.md: "<style-guide>\n@docs/style.md\n</style-guide>\n"}}
    - {says: single files, files: {CLAUDE.md: "@docs/\n"}}
    - {says: single files, files: {CLAUDE.md: "@docs/*.md\n"}}
    - {level: warning, files: {CLAUDE.md: "@import docs/style.md\n"}}
    - {says: suffix, files: {CLAUDE.md: "@.cursor/rules/style.mdc\n", .cursor/rules/style.mdc: "Be brief.\n"}}
    - {says: Codex has no imports, files: {AGENTS.md: "@docs/style.md\n", .codex/config.toml: ""}}
    - {level: note, files: {CLAUDE.md: "Keep to the style (@docs/style.md).\n"}}
  passes:
    - files: {CLAUDE.md: "Follow @docs/style.md. Ask @docs, the team.\n"}
    - files: {AGENTS.md: "@docs/style.md\n", CLAUDE.md: "@AGENTS.md\n"}
