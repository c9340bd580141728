summary: A rule's glob matches no file
subject: instruction
level: warning
let:
  globs: scopes[?!is_always_on].globs[]
  is_dead: "!(globs[?has_match && !starts_with(text, '!')])"
  moved_to: item.moved || ''
  keeps_names: "!(split(item.text, '/')[?@ != '.' && !contains(moved_to, @)])"
  # One name, such as src, recurs in any subproject. Then all the rule's globs must fit elsewhere.
  has_moved: item.moved && keeps_names && (matches(item.text, '^(\./)?[^/*]+/[^/*]+') || !(globs[?!moved]))
  effect: if(is_dead, ', so no file brings the rule in', '')
  hint: if(moved_to, join('', ['. "', moved_to, '" does']), '')
forbid: globs[?!has_match]
where: is_dead || item.had_match || item.respelt != null
at: item.at
cases:
  - if: item.respelt != null
    message: The glob "{item.text}" matches no file as it is written{effect}. "{item.respelt}" does
  - if: item.had_match && (is_dead || item.moved != null)
    message: After this change the glob "{item.text}" matches no file{effect}{hint}
  - {if: "!(is_dead && has_moved)", level: note}
level_from: if(is_for_no_host, 'note', null)
message: The glob "{item.text}" matches no file{effect}{hint}
cause: "{group} has globs that match no file"
identity: item.text
help: |
  Mend the glob, or remove the rule. A glob starts at the folder that holds the host's own folder.

  A glob may be meant for files to come, as in a template. So it is a warning only with a second fact: it matches when
  written another way, or the rule never loads and its glob matches below another folder or did before the change.
blind_spots:
  - Files that git ignores are not counted, and a glob that starts with ! is not judged.
  - shared: cursor
  - shared: copilot
examples:
  given: {services/api/routes.ts: "export {};\n"}
  fails:
    - level: warning
      says: '"services/api/*.ts" does'
      files: {.claude/rules/api.md: "---\npaths: [api/*.ts]\n---\nVersion each route.\n"}
    - level: warning
      says: '"services/**" does'
      files: {.claude/rules/api.md: "---\npaths: [./services/**]\n---\nVersion each route.\n"}
    - level: warning
      files: {.github/instructions/api.instructions.md: "---\napplyTo: services/api/\n---\nVersion each route.\n"}
    - level: warning
      compare: true
      earlier: {db/001.sql: "select 1;\n"}
      files: {.cursor/rules/db.mdc: "---\nglobs: db/*.sql\n---\nNever edit a migration.\n"}
    - level: note
      says: '"services/api/**" does'
      files: {.claude/rules/api.md: "---\npaths: [services/old/api/**]\n---\nVersion each route.\n"}
    - {level: note, files: {.claude/rules/api.md: "---\npaths: '[z-a]'\n---\nVersion each route.\n"}}
    - about: A template, of whose globs one happens to fit elsewhere.
      level: note
      files: {.claude/rules/api.md: "---\npaths: [api/*.ts, server/**]\n---\nVersion each route.\n"}
    - level: note
      files: {.claude/rules/go.md: "---\npaths: ['**/*.go']\n---\nWrap errors.\n"}
  passes:
    - files: {.claude/rules/api.md: "---\npaths: ['**/*.{js,ts}', 'lib/**']\n---\nVersion each route.\n"}
  not_run:
    - files: {.claude/rules/api.md: "---\npaths: ['v{1..5000}/**']\n---\nVersion each route.\n"}
