summary: A host never loads an instruction file, because of its name or place
subject: instruction
level: error
let:
  host: item.host_name
  is_scoped: matches(text, '\A---\s*\n(.*\n){0,12}?(paths|globs|applyTo|alwaysApply):')
  # Cursor's documentation once had a RULE.md for each rule. Codex and Gemini CLI read their folders in a home folder.
  is_other_layout: matches(item.path, '/RULE\.md$|^\.(codex|gemini)/')
  may_be_meant: is_other_layout || is_named || loaded_by || (root && !is_scoped)
  is_doubtful: is_for_no_host || (item.reason != 'letter-case' && may_be_meant)
  is_plain_page: item.reason == 'suffix' && !is_scoped
  is_unnamed: "!is_named"
  is_readme: matches(item.path, '(?i)/readme[^/]*$')
  # The host has the same rule, or a file of its own, under the right name.
  has_other: exists(item.other) && (item.reason == 'suffix' || length(loaded_by) > `0`)
  misspelt: skips[?reason == 'letter-case' && (is_used || is_unnamed)] | [0]
forbid: skips[?reason == 'suffix' || reason == 'place' || reason == 'letter-case']
where: if(item.reason == 'letter-case', item == misspelt, !is_readme && !has_other && (item.is_used || !loaded_by))
at: item.at
cases:
  - if: item.reason == 'letter-case'
    level: warning
    message: On Linux, {item.path} is not loaded, because hosts look for {item.other}
    blind_spots: [A Mac or Windows usually finds the file in any letter case.]
  - if: item.reason == 'place'
    level: warning
    message: "{host} does not load {item.path}. It looks for {item.other}"
  - if: item.reason == 'suffix'
    cause: "{host} does not load these files in a folder of rules, because of their suffix"
level_from: if(is_doubtful || is_plain_page, 'note', null)
message: "{host} does not load {item.path}, because of its suffix. It would load {item.other}"
identity: "[item.reason, item.path]"
help: |
  Rename or move the file, with `git mv`.

  It is a note if another instruction file names this one or another host loads it, and for a place that the host does
  read in a home folder, since the repository may hold someone's dotfiles.
blind_spots:
  - shared: user-settings
  - shared: cursor
  - shared: copilot
examples:
  fails:
    - level: error
      says: It would load .cursor/rules/api.mdc
      files: {.cursor/rules/api.md: "---\nalwaysApply: true\n---\nVersion each route.\n"}
    - {level: note, files: {.claude/rules/api.mdc: "Version each route.\n"}}
    - {says: api.instructions.md, files: {.github/instructions/api.md: "Version each route.\n"}}
    - {level: warning, says: CLAUDE.md, files: {Claude.md: "Version each route.\n"}}
    - {level: warning, says: AGENTS.md, files: {agents.md: "Version each route.\n"}}
    - {level: warning, files: {.claude/CLAUDE.local.md: "Version each route.\n"}}
    - about: Claude Code gets Cursor's rules through a symlink, and reads none of them.
      files: {.cursor/rules/api.mdc: "Version each route.\n", .claude/rules: {symlink: ../.cursor/rules}}
    - level: note
      files: {.cursor/rules/api.md: "Version each route.\n", AGENTS.md: "Read .cursor/rules/api.md first.\n"}
    - about: A test's input.
      level: note
      files: {tests/project/.cursor/rules/api.md: "---\nalwaysApply: true\n---\nVersion each route.\n"}
  passes:
    - files: {.cursor/rules/README.md: "Our rules.\n", .cursor/rules/api.mdc: "Be brief.\n", docs/agents.md: "On agents.\n"}
    - files: {AGENTS.md: "Be brief.\n", .gemini/settings.json: '{"context": {"fileName": "AGENTS.md"}}'}
