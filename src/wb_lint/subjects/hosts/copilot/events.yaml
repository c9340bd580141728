# What Copilot CLI sends to a hook. `../payloads.py` explains the keys. The spelling of the event picks the form.
- always: sessionId timestamp cwd
  tool_keys: [toolName, toolArgs]
  events:
    preToolUse: toolName toolArgs
    postToolUse: toolName toolArgs toolResult
    postToolUseFailure: toolName toolArgs error
    preMcpToolCall: toolCallId serverName toolName arguments
    userPromptSubmitted: prompt
    userPromptTransformed: prompt transformedPrompt
    sessionStart: source initialPrompt
    sessionEnd: reason
    agentStop: transcriptPath stopReason stop_hook_active
  only_for: {userPromptSubmitted: prompt}
  samples:
    timestamp: 1767225600000
    prompt: $target
    stop_hook_active: false
    toolResult: {resultType: success, textResultForLlm: ""}
  tools:
    bash: &shell
      does: [shell]
      input: {command: $target, description: Run it}
      optional: mode detach initial_wait shellId
    create: &create {does: [write], input: {path: $path, file_text: $content}}
    edit: &edit {does: [edit], input: {path: $path, old_str: old, new_str: $content}}
    # With a GPT model, it takes the place of `create` and `edit`.
    apply_patch: {does: [write, edit], input: $patch, when: {model: GPT}}
    view: &view {does: [read], input: {path: $path}, optional: view_range forceReadLargeFiles}
    grep: &grep {input: {pattern: $target}, optional: paths glob type output_mode head_limit multiline -A -B -C -i -n}
    rg: *grep
    glob: &glob {input: {pattern: $target}, optional: paths}
    web_fetch: &fetch {does: [fetch], input: {url: $target}, optional: ...}
    task: {does: [subagent]}
    $server-$tool: {does: [mcp]}

- always: hook_event_name session_id timestamp cwd
  tool_keys: [tool_name, tool_input]
  events:
    PreToolUse: tool_name tool_input
    PostToolUse: tool_name tool_input tool_result
    PostToolUseFailure: tool_name tool_input error
    UserPromptSubmit: prompt
    SessionStart: source initial_prompt
    SessionEnd: reason
    Stop: transcript_path stop_reason stop_hook_active
  only_for: {UserPromptSubmit: prompt}
  samples:
    timestamp: "2026-01-01T00:00:00.000Z"
    prompt: $target
    stop_hook_active: false
    tool_result: {result_type: success, text_result_for_llm: ""}
  tools:
    Bash: {<<: *shell, aliases: [bash]}
    Write: {<<: *create, aliases: [create]}
    Edit: {<<: *edit, aliases: [edit, apply_patch]}
    Read: {<<: *view, aliases: [view]}
    Grep: {<<: *grep, aliases: [grep, rg]}
    Glob: {<<: *glob, aliases: [glob]}
    WebFetch: {<<: *fetch, aliases: [web_fetch]}
    Agent: {does: [subagent], aliases: [task, Task]}
    $server-$tool: {does: [mcp]}

- always: sessionId timestamp cwd hookName
  tool_keys: [toolName, toolInput]
  absolute_paths: true
  events:
    permissionRequest: toolName toolInput permissionSuggestions
    PermissionRequest: toolName toolInput permissionSuggestions
  samples: {timestamp: 1767225600000, hookName: permissionRequest, permissionSuggestions: []}
  tools:
    bash: {does: [shell], aliases: [Bash], input: {command: $target}}
    edit: {does: [write, edit], aliases: [Edit], input: {file_path: $path, diff: $content}}
    $server/$tool: {does: [mcp]}
