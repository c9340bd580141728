# Measured on Copilot CLI. It also reads CLAUDE.md, GEMINI.md and .claude/rules, which are judged for their own hosts.
files: [.github/copilot-instructions.md, AGENTS.md]
any_letter_case: true
near_misses:
  copilot-instructions.md: .github/copilot-instructions.md
  .github/instructions/copilot-instructions.md: .github/copilot-instructions.md
rules:
  folder: .github/instructions
  suffix: .instructions.md
  wrong_suffixes: [.instruction.md, -instructions.md, .md, .mdc]
  key: applyTo
  other_keys: [paths]
  frontmatter: yaml-or-lines
  globs: {drops_dot_slash: true}
imports:
  pattern: '(?<!\w)@(?=[^\s@]*[./])([^\s<"]+)'
  trims: ".,:;?!)"
  not_in: [code, tilde-fence]
  hops: 8
