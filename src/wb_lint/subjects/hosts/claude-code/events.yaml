# What Claude Code sends to a hook. `../payloads.py` explains the keys.
# The events that the record lacks are from the type declarations of its SDK.
- always: session_id transcript_path cwd hook_event_name prompt_id? permission_mode? model? context_window? effort? agent_id? agent_type?
  tool_keys: [tool_name, tool_input]
  absolute_paths: true
  events:
    PreToolUse: permission_mode tool_name tool_input tool_use_id mcp_server?
    PostToolUse: permission_mode tool_name tool_input tool_use_id tool_response duration_ms mcp_server?
    PostToolUseFailure: permission_mode tool_name tool_input tool_use_id error is_interrupt duration_ms mcp_server?
    PermissionRequest: permission_mode tool_name tool_input permission_suggestions mcp_server?
    PermissionDenied: tool_name tool_input tool_use_id reason mcp_server?
    PreSkillShellCommand: tool_name tool_input tool_use_id command_name invoked_by command_source?
    PostToolBatch: tool_calls
    UserPromptSubmit: permission_mode prompt source? session_title? attachments?
    UserPromptExpansion: expansion_type command_name command_args prompt command_source?
    SessionStart: >-
      source session_title? seconds_since_last_response? context_tokens? prompt_cache_likely_expired?
      estimated_cache_write_usd?
    SessionEnd: reason
    Stop: stop_hook_active last_assistant_message background_tasks session_crons
    SubagentStart: agent_id agent_type
    SubagentStop: >-
      stop_hook_active last_assistant_message background_tasks session_crons agent_id agent_type agent_transcript_path
    StopFailure: error error_details? last_assistant_message?
    Notification: message notification_type title?
    PreCompact: trigger custom_instructions
    PostCompact: trigger compact_summary
    Setup: trigger
    TaskCreated: task_id task_subject task_description? teammate_name? team_name?
    TaskCompleted: task_id task_subject task_description? teammate_name? team_name?
    TeammateIdle: teammate_name team_name
    ConfigChange: source file_path?
    InstructionsLoaded: file_path memory_type load_reason globs? trigger_file_path? parent_file_path?
    FileChanged: file_path event
    CwdChanged: old_cwd new_cwd
    DirectoryAdded: directory source
    WorktreeCreate: name
    WorktreeRemove: worktree_path
    MessageDisplay: turn_id message_id index final delta
  only_for: {UserPromptSubmit: prompt}
  samples:
    permission_mode: default
    prompt: $target
    source: startup
    reason: other
    trigger: auto
    duration_ms: 5
    stop_hook_active: false
    is_interrupt: false
    background_tasks: []
    session_crons: []
    tool_calls: []
    permission_suggestions: []
    tool_response: {}
  tools:
    Bash:
      does: [shell]
      input: {command: $target}
      optional: description timeout run_in_background dangerouslyDisableSandbox
      response: {stdout: "", stderr: "", interrupted: false, isImage: false, noOutputExpected: false}
    PowerShell:
      does: [shell]
      input: {command: $target}
      optional: description timeout run_in_background dangerouslyDisableSandbox
      when: {variable: CLAUDE_CODE_USE_POWERSHELL_TOOL}
    Write: {does: [write], input: {file_path: $path, content: $content}}
    Edit: {does: [edit], input: {file_path: $path, old_string: old, new_string: $content, replace_all: false}}
    NotebookEdit:
      does: [edit]
      input: {notebook_path: $path, new_source: $content}
      optional: cell_id cell_type edit_mode
      when: {suffix: .ipynb}
    Read: {does: [read], input: {file_path: $path}, optional: offset limit pages allow_large}
    Grep:
      input: {pattern: $target}
      optional: path glob type output_mode context head_limit offset multiline -A -B -C -i -n -o
    Glob: {input: {pattern: $target}, optional: path}
    WebFetch: {does: [fetch], input: {url: $target, prompt: Read it}, optional: offset}
    Agent:
      does: [subagent]
      aliases: [Task]
      input: {description: A task, prompt: $target}
      optional: subagent_type model effort isolation run_in_background name team_name mode cwd
    mcp__$server__$tool: {does: [mcp]}
