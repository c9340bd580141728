rules:
  instruction/encoding: error
  instruction/frontmatter-unread: error
  instruction/hidden-text: error
  instruction/link-missing: error
  instruction/scope-key-ignored: error
  instruction/text-cut: error
