# Each path may lie in any folder. The first folder's files load at the start, and deeper ones on demand.
files: [CLAUDE.md, .claude/CLAUDE.md, CLAUDE.local.md]
# Loaded only where none of `files` hides them.
fallbacks: {files: [AGENTS.md, .claude/AGENTS.md], hidden_from_above: true, hidden_by_empty_file: false}
# Paths at the root that are not read, each with the one that is.
near_misses: {.claude/CLAUDE.local.md: CLAUDE.local.md}
rules:
  folder: .claude/rules
  suffix: .md
  wrong_suffixes: [.md, .mdc, .txt]
  key: paths
  frontmatter: lenient-yaml
  splits_list_items: true
  globs: {folders_match: true}
imports:
  pattern: '(?<![^\s*_\[>])@((?:\\ |[^\s\\#*\]<])+)'
  trims: ".,:;?!)_"
  not_in: [code, tilde-fence, indented-code, comment, html]
  in_rules: true
  hops: 4
  # It takes only the suffixes on a list of its own. These were seen not to be on it.
  unread_suffixes: [.jsonc, .markdown, .mdc, .mdx, .nix, .pdf, .png, .prisma, .tf]
