# What the host does with a skill, subagent or command. subjects/skills/loading/dialect.py describes the keys.
# Not measured: not_utf8, and what a wrong type does in any key but description.
skill:
  folders: [.claude/skills]
  scans_groups: false
  repairs: &repairs '[\[\]{}*&#!|>%@`]|: '
  forgives: &forgives [long_closing_line, tab_on_blank_line, tab_indentation, surrogate_escape]
  defects:
    no_frontmatter: loses-fields
    invalid_yaml: loses-fields
    not_utf8: misreads
    duplicate_key: misreads
    wrong_type: misreads
  defaults: &skill-defaults {disable-model-invocation: false, user-invocable: true}
  fields: &skill-fields
    description: text
    when_to_use: text
    argument-hint: text|texts
    model: text
    effort: [low, medium, high, xhigh, max, number]
    context: [fork, inline]
    agent: text
    shell: [bash, powershell]
    disable-model-invocation: switch
    user-invocable: switch
    background: switch
    allowed-tools: text|texts
    disallowed-tools: text|texts
    arguments: text|texts
    paths: text|texts
    hooks: any
  # The key that people carry over from subagents, and the key that does the job here.
  confused: {tools: allowed-tools}
subagent: &subagent
  folders: [.claude/agents]
  required: {name: rejects, description: rejects}
  repairs: *repairs
  forgives: *forgives
  name_pattern: '[^:-][^:]*'
  name_rule: has no colon and no leading hyphen
  defects:
    no_frontmatter: rejects
    invalid_yaml: rejects
    not_utf8: misreads
    duplicate_key: misreads
    wrong_type: misreads
  fields:
    name: text
    description: text
    tools: text|texts
    disallowedTools: text|texts
    model: text
    permissionMode: [default, acceptEdits, auto, dontAsk, bypassPermissions, plan, manual]
    maxTurns: number
    skills: text|texts
    mcpServers: any
    hooks: any
    memory: [user, project, local]
    background: switch
    effort: [low, medium, high, xhigh, max, number]
    isolation: text
    color: any
    initialPrompt: text
  # Keys that people carry over from skills, and the key that does the job here.
  confused: {allowed-tools: tools, allowedTools: tools, tool: tools}
# A plugin's subagent loads under its file name whatever its frontmatter holds.
plugin-subagent:
  <<: *subagent
  required: {description: loses-description}
  # So are its hooks, which the hook pack reports.
  ignored: [mcpServers, permissionMode]
  name_pattern: null
  defects:
    no_frontmatter: loses-fields
    invalid_yaml: loses-fields
    not_utf8: misreads
    duplicate_key: misreads
    wrong_type: misreads
command:
  folders: [.claude/commands]
  repairs: *repairs
  forgives: *forgives
  defects:
    no_frontmatter: loses-fields
    invalid_yaml: loses-fields
    not_utf8: misreads
    duplicate_key: misreads
    wrong_type: misreads
  defaults: *skill-defaults
  fields: *skill-fields
