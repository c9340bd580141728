# What the host does with a skill. subjects/skills/loading/dialect.py describes the keys.
# Not measured: not_utf8.
skill:
  folders: [.agents/skills, .codex/skills]
  required: {description: rejects}
  limits: {name: 64}
  defects:
    byte_order_mark: rejects
    no_frontmatter: rejects
    invalid_yaml: rejects
    not_utf8: rejects
    duplicate_key: rejects
    wrong_type: rejects
    linked_file: rejects
  repairs: '^[\[{@`]|^[^"].*: '
  forgives: [nested_colon]
  unique_keys: [name, description, metadata]
  fields: {description: text, metadata: map}
