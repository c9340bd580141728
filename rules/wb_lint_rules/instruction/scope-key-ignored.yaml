summary: A rule is scoped with a key that its host does not read
subject: instruction
level: warning
level_from: if(is_for_no_host, 'note', null)
let:
  own_key: item.key
  foreign: entries(item.fields)[?value && key != own_key && matches(key, '(?i)^(paths?|globs?|apply[-_]?to|file_?match_?pattern)$')] | [0]
  means_all: item.fields.alwaysApply == true || matches(to_string(foreign.value), '^[\["]*(\*\*/)?\*+[\]"]*$')
  effect: if(item.host == 'cursor', 'no file brings the rule in', 'the rule is loaded for every file')
forbid: scopes[?!flaw && !globs && !is_always_on]
where: foreign != null && !(means_all && item.host != 'cursor')
at: item.at
message: '{item.host_name} ignores "{foreign.key}" and reads "{item.key}", so {effect}'
cause: '{item.host_name} ignores "{foreign.key}" and reads "{item.key}", so these rules are not scoped as written'
identity: "[item.host, foreign.key]"
help: |
  Use `paths` for Claude Code, `globs` for Cursor and `applyTo` for Copilot. A file that hosts share can hold all three.
blind_spots:
  - A tool of the project's own may read the other key.
  - shared: cursor
  - shared: copilot
examples:
  fails:
    - says: loaded for every file
      files: {.claude/rules/api.md: "---\nglobs: api/**\nalwaysApply: false\n---\nVersion each route.\n"}
    - files: {.cursor/rules/api.mdc: "---\npaths: [api/**]\n---\nVersion each route.\n"}
    - files: {.github/instructions/api.instructions.md: "---\napply_to: api/**\n---\nVersion each route.\n"}
  passes:
    - files: {.claude/rules/api.md: "---\nglobs: api/**\npaths: api/**\n---\nVersion each route.\n"}
    - about: It is meant for every file.
      files: {.claude/rules/all.md: "---\nglobs: '**/*'\n---\nBe brief.\n"}
