# What Codex sends to a hook. `../payloads.py` explains the keys.
- always: session_id transcript_path cwd hook_event_name agent_id? agent_type?
  tool_keys: [tool_name, tool_input]
  events:
    PreToolUse: turn_id model permission_mode tool_name tool_input tool_use_id tool_target_is_remote
    PostToolUse: turn_id model permission_mode tool_name tool_input tool_use_id tool_target_is_remote tool_response
    PermissionRequest: turn_id model permission_mode tool_name tool_input ...
    UserPromptSubmit: turn_id model permission_mode prompt
    SessionStart: model permission_mode source
    SessionEnd: reason
    Stop: turn_id model permission_mode stop_hook_active last_assistant_message
    PreModelRequest: kind request_id attempt_number thread_id turn_id model
    PostModelRequest: kind request_id attempt_number thread_id turn_id model status error token_usage response_id
  only_for: {UserPromptSubmit: prompt}
  samples:
    permission_mode: default
    prompt: $target
    source: startup
    reason: other
    stop_hook_active: false
    tool_target_is_remote: false
    tool_response: ""
  tools:
    Bash: {does: [shell], input: {command: $target}}
    apply_patch: {does: [write, edit], aliases: [Write, Edit], input: {command: $patch}}
    view_image: {input: {path: $path}}
    spawn_agent: {does: [subagent], aliases: [Agent]}
    mcp__$server__$tool: {does: [mcp]}
