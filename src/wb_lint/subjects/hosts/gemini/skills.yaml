# What the host does with a skill, subagent or command. subjects/skills/loading/dialect.py describes the keys.
skill:
  folders: [.agents/skills, .gemini/skills]
  scans_groups: false
  required: {name: rejects, description: rejects}
  defects:
    no_frontmatter: rejects
    not_utf8: misreads
    duplicate_key: misreads
subagent:
  folders: [.gemini/agents]
  scans_groups: false
  required: {name: rejects, description: rejects}
  defects:
    no_frontmatter: rejects
    invalid_yaml: rejects
    unquoted_colon: rejects
    not_utf8: misreads
    duplicate_key: rejects
    wrong_type: rejects
  fields:
    name: text
    description: text
    kind: [local, remote]
    tools: texts
    mcpServers: map
    model: text
    temperature: number
    max_turns: number
    timeout_mins: number
command:
  folders: [.gemini/commands]
  suffix: .toml
  required: {prompt: rejects}
  defects: {invalid_yaml: rejects, not_utf8: misreads, wrong_type: rejects}
  fields: {prompt: text, description: text}
