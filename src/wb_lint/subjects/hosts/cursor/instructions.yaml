# Not measured: from Cursor's documentation. Where that is silent, the reading that finds no fault is taken.
files: [AGENTS.md, .cursorrules]
rules:
  folder: .cursor/rules
  suffix: .mdc
  wrong_suffixes: [.md]
  key: globs
  always_key: alwaysApply
  frontmatter: lines
  splits_list_items: true
  globs: {folders_match: true, drops_dot_slash: true, from_any_folder: true}
