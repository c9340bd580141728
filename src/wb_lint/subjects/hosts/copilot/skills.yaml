# What the host does with a skill or subagent. subjects/skills/loading/dialect.py describes the keys.
skill:
  folders: [.github/skills, .agents/skills, .claude/skills]
  limits: {name: 64, description: 1024}
  defects:
    no_frontmatter: rejects
    invalid_yaml: rejects
    unquoted_colon: rejects
    unquoted_brackets: rejects
    not_utf8: misreads
    duplicate_key: rejects
    wrong_type: rejects
  fields:
    name: text
    description: text
    argument-hint: text
    disable-model-invocation: boolean
subagent:
  folders: [.github/agents]
  scans_groups: false
  required: {description: rejects}
  defects:
    no_frontmatter: rejects
    invalid_yaml: rejects
    unquoted_colon: rejects
    not_utf8: misreads
    duplicate_key: rejects
    wrong_type: misreads
  fields:
    name: text
    description: text
    target: [vscode, github-copilot]
    tools: text|texts
    model: text|texts
    disable-model-invocation: boolean
    user-invocable: boolean
    mcp-servers: any
    metadata: any
