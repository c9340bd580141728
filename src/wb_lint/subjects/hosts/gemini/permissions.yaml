# Gemini CLI's policies. `permissions/discovery.py` explains `files`, and `permissions/shell_parts.py` explains `shell`.
policy: &policy
  format: policy
  syntax: toml
  known_keys:
    "": rule safety_checker
    rule: >-
      toolName subagent mcpName argsPattern commandPrefix commandRegex decision priority modes interactive
      toolAnnotations allowRedirection allow_redirection allowCommandSubstitution allow_command_substitution
      denyMessage deny_message
  # One rule that breaks it makes the host skip the file.
  schema:
    properties:
      rule:
        type: array
        items:
          type: object
          required: [toolName, decision, priority]
          properties:
            toolName: &texts {type: [string, array], items: {type: string}}
            commandPrefix: *texts
            commandRegex: &text {type: string}
            argsPattern: *text
            mcpName: *text
            subagent: *text
            denyMessage: *text
            decision: {enum: [allow, deny, ask_user]}
            priority: {type: integer, minimum: 0, maximum: 999}
            modes: {type: array, items: {enum: [default, autoEdit, yolo, plan]}}
            interactive: {type: boolean}
            allowRedirection: {type: boolean}
files:
  .gemini/settings.json:
    format: lists
    syntax: jsonc
    is_settings: true
    policy_paths: policyPaths
    lists:
      tools.exclude: deny
      mcp.excluded: deny
      tools.confirmationRequired: ask
      tools.allowed: allow
      tools.core: allow
    moved_keys:
      excludeTools: tools.exclude
      coreTools: tools.core
      allowedTools: tools.allowed
      contextFileName: context.fileName
  .gemini/policies/*.toml:
    <<: *policy
    instead: a file or folder that `policyPaths` in .gemini/settings.json names
    in_home: {instead: null}
decisions: {allow: allow, ask_user: ask, deny: deny}
# What the lists in the settings rank as, among the priorities of policies.
priorities: {mcp.excluded: 900, tools.exclude: 400, tools.confirmationRequired: 350, tools.allowed: 300, tools.core: 250}
# Not rules, but the host may refuse to read what they list.
ignore_files: [.geminiignore, .gitignore]
actions:
  shell: {tool: run_shell_command, argument: command}
  read: {tool: read_file, argument: file_path}
  write: {tool: write_file, argument: file_path}
  edit: {tool: replace, argument: file_path}
  fetch: {tool: web_fetch, argument: prompt}
tools: >-
  activate_skill ask_user complete_task enter_plan_mode exit_plan_mode get_internal_docs glob google_web_search
  grep_search invoke_agent list_directory list_mcp_resources read_file read_many_files read_mcp_resource replace
  run_shell_command search_file_content update_topic web_fetch write_file write_todos
foreign_tools:
  {Bash: &shell run_shell_command, bash: *shell, Shell: *shell, shell: *shell, run_command: *shell,
   Read: read_file, Write: write_file, Edit: replace, edit: replace, WebFetch: web_fetch}
shell:
  sees_through: [block, redirection, script, substitution, eval]
  stops_at:
    [assignment, folder, quoted-program, quotes, spaces,
     command, env, exec, nice, nohup, stdbuf, sudo, time, timeout, xargs, xargs-with-options]
