# What Gemini CLI sends to a hook. `../payloads.py` explains the keys.
- always: session_id transcript_path cwd hook_event_name timestamp
  tool_keys: [tool_name, tool_input]
  events:
    BeforeTool: tool_name tool_input mcp_context? original_request_name?
    AfterTool: tool_name tool_input tool_response mcp_context? original_request_name?
    BeforeAgent: prompt
    AfterAgent: prompt prompt_response stop_hook_active
    BeforeModel: llm_request
    BeforeToolSelection: llm_request
    AfterModel: llm_request llm_response
    SessionStart: source
    SessionEnd: reason
    PreCompress: trigger
  only_for: {BeforeAgent: prompt}
  samples:
    timestamp: "2026-01-01T00:00:00.000Z"
    prompt: $target
    source: startup
    reason: exit
    trigger: auto
    stop_hook_active: false
    llm_request: {}
    llm_response: {}
    tool_response: {llmContent: "", returnDisplay: ""}
  tools:
    run_shell_command: {does: [shell], input: {command: $target}, optional: description dir_path is_background delay_ms}
    write_file: {does: [write], input: {file_path: $path, content: $content}}
    replace:
      does: [edit]
      input: {file_path: $path, old_string: old, new_string: $content, instruction: Change it}
      optional: allow_multiple
    read_file: {does: [read], input: {file_path: $path}, optional: start_line end_line}
    grep_search:
      input: {pattern: $target}
      optional: dir_path include_pattern exclude_pattern names_only max_matches_per_file total_max_matches
    glob: {input: {pattern: $target}, optional: dir_path case_sensitive respect_git_ignore respect_gemini_ignore}
    list_directory: {input: {dir_path: $path}, optional: ignore file_filtering_options}
    web_fetch: {does: [fetch], input: {prompt: $target}, optional: url}
    mcp_$server_$tool: {does: [mcp]}
