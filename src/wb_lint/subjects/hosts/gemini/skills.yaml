# What the host does with a skill, subagent or command. subjects/skills/loading/dialect.py describes the keys.
# Subagents were measured in the home folder. Not measured: not_utf8, remote subagents, and commands.
skill:
  folders: [.agents/skills, .gemini/skills]
  scans_groups: false
  required: {name: rejects, description: rejects}
  may_be_blank: [name, description]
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
    not_utf8: misreads
    duplicate_key: rejects
    wrong_type: rejects
    unknown_key: rejects
  forgives: [tab_on_blank_line, surrogate_escape]
  skipped_prefix: _
  name_pattern: '[a-z0-9_-]+'
  name_rule: has only lower-case letters, digits, hyphens and underscores
  fields:
    name: text
    description: text
    display_name: text
    kind: [local, remote]
    tools: texts
    mcp_servers: map
    model: text
    temperature: number
    max_turns: number
    timeout_mins: number
    agent_card_url: text
    agent_card_json: text
    auth: map
  never_null: [display_name, tools, mcp_servers, model, temperature, max_turns, timeout_mins]
  tool_pattern: >-
    (?x) \* | mcp_\* | mcp_[^_]+_.+ | discovered_tool_.* | tracker_\w+
    | glob | grep_search | search_file_content | list_directory | read_file | read_many_files | write_file | replace
    | run_shell_command | web_fetch | google_web_search | write_todos | activate_skill | ask_user | get_internal_docs
    | enter_plan_mode | exit_plan_mode | update_topic | complete_task | invoke_agent | read_mcp_resource | list_mcp_resources
command:
  folders: [.gemini/commands]
  suffix: .toml
  required: {prompt: rejects}
  defects: {invalid_yaml: rejects, not_utf8: misreads, wrong_type: rejects}
  fields: {prompt: text, description: text}
