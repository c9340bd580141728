# What Cursor sends to a hook. `../payloads.py` explains the keys.
# Not measured: this is from its documentation, so no list of fields is taken to be complete.
- always: conversation_id generation_id model hook_event_name cursor_version workspace_roots transcript_path ...
  tool_keys: [tool_name, tool_input]
  events:
    preToolUse: tool_name tool_input tool_use_id cwd
    postToolUse: tool_name tool_input tool_use_id cwd tool_output
    beforeShellExecution: command cwd
    afterShellExecution: command output
    beforeMCPExecution: tool_name tool_input
    beforeReadFile: file_path content
    afterFileEdit: file_path edits
    beforeSubmitPrompt: prompt attachments
    subagentStart: subagent_type
    stop: status loop_count
  only_for:
    beforeShellExecution: shell
    beforeReadFile: read
    beforeMCPExecution: mcp
    subagentStart: subagent
    beforeSubmitPrompt: prompt
  samples:
    workspace_roots: [$root]
    command: $target
    prompt: $target
    file_path: $path
    content: $content
    tool_name: $tool
    tool_input: "{}"
    attachments: []
    edits: []
    status: completed
    loop_count: 0
  tools:
    Shell: {does: [shell], input: {command: $target}, optional: ...}
    Write: {does: [write, edit], input: {file_path: $path, content: $content}, optional: ...}
    Read: {does: [read], input: {file_path: $path}, optional: ...}
    Task: {does: [subagent]}
    MCP:$tool: {does: [mcp]}
