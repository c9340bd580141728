# What the host does with a skill or subagent. subjects/skills/loading/dialect.py describes the keys.
# Measured on the CLI alone. Not measured: not_utf8.
skill:
  folders: [.github/skills, .agents/skills, .claude/skills]
  name_pattern: '[A-Za-z0-9][A-Za-z0-9 ._:-]*'
  name_rule: starts with a letter or digit, and has only ASCII letters, digits, spaces, dots, colons, underscores and hyphens
  limits: {name: 64, description: 1024}
  defects:
    no_frontmatter: rejects
    invalid_yaml: rejects
    unquoted_brackets: rejects
    not_utf8: misreads
    duplicate_key: rejects
    wrong_type: rejects
  fields:
    name: text
    description: text
    argument-hint: text
    allowed-tools: text|texts
    user-invocable: boolean
    disable-model-invocation: boolean
  never_null: [allowed-tools, user-invocable, disable-model-invocation]
subagent:
  folders: [.github/agents]
  required: {description: rejects}
  defects:
    no_frontmatter: rejects
    invalid_yaml: rejects
    not_utf8: misreads
    duplicate_key: rejects
    wrong_type: rejects
  never_null: [tools, model]
  may_be_blank: [description]
  fields:
    name: text
    description: text
    target: any
    tools: text|texts
    model: text|texts
    disable-model-invocation: boolean
    user-invocable: boolean
    mcp-servers: any
    metadata: any
