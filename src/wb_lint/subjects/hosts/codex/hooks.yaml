# How Codex loads and runs hooks. `../dialect.py` explains the keys.
measured_on: 0.177.4
not_measured: >-
  denials.PermissionRequest.hookSpecificOutput.decision.behavior exits.json_only.SessionStart
  exits.json_only.PreCompact exits.json_only.PostCompact
project_files: {.codex/hooks.json: json, .codex/config.toml: toml}
unread_files: [.codex/hooks/hooks.json]
plugin: {files: [hooks/hooks.json], manifest_hooks: replaces}
nesting: [groups]
refuses_bom: [hooks]
refuses_repeated_keys: true
top_keys: [description, hooks]
other_hook_keys: [state, managed_dir, windows_managed_dir]
switches:
  - {files: [.codex/config.toml], key: features.hooks, value: false}
  - {files: [.codex/config.toml], key: features.codex_hooks, value: false}

losses: {handler: file, event: entry, nesting: entry, regex: entry}
common_keys: {type: text, timeout: 'whole?', statusMessage: 'text?'}
types:
  command: {command: text!, commandWindows: 'text?', async: boolean, additionalContextLimit: 'whole?', onFailure: [continue, block]}
  mcp_tool: {server: text!, tool: text!, onFailure: [continue, block]}
skipped_types: [prompt, agent]
command_keys: [command]
async_keys: [async]
drops_async_fail_closed: true
timeout: {keys: [timeout], default: 600, least: 1, by_case: {SessionEnd: 1, Interrupt: 1}, most: {SessionEnd: 3, Interrupt: 3}}
fail_closed: {key: onFailure, value: block}

events:
  gate:
    PreToolUse: tool
    PermissionRequest: tool
    UserPromptSubmit: null
    SessionStart: [startup, resume, clear, compact]
    PreCompact: [manual, auto]
    PostCompact: [manual, auto]
  keep-going: {Stop: null, SubagentStop: name}
  observe: {PostToolUse: tool, SubagentStart: name, SessionEnd: [other], Interrupt: null, PreModelRequest: null, PostModelRequest: null}
stop_events: [Stop, SubagentStop]
matcher: {exact: "_|", regex: rust, mcp_prefix: mcp__}
tools: Bash apply_patch Edit Write view_image spawn_agent Agent
model_tools: {shell: Bash, exec_command: Bash, shell_command: Bash}
before_every_tool: PreToolUse

exits: {json_only: [SessionStart, PreCompact, PostCompact], two_needs: stderr, json_between: [["{", ""], ["[", ""]]}
denials:
  - events: [PreToolUse]
    key: hookSpecificOutput.permissionDecision
    values: [deny]
    needs: [hookSpecificOutput.hookEventName, hookSpecificOutput.permissionDecisionReason]
  - {events: [PermissionRequest], key: hookSpecificOutput.decision.behavior, values: [deny], needs: [hookSpecificOutput.hookEventName]}
  - {events: [PreToolUse, UserPromptSubmit, PostToolUse, Stop, SubagentStop], key: decision, values: [block], needs: [reason]}
  - {except: [PreToolUse, PermissionRequest], key: continue, values: [false]}
approvals:
  - {events: [PreToolUse], key: hookSpecificOutput.permissionDecision, values: [allow], needs: [hookSpecificOutput.updatedInput]}
  - {events: [PermissionRequest], key: hookSpecificOutput.decision.behavior, values: [allow]}
answer_shapes:
  - events: [PreToolUse]
    closed: true
    keys:
      continue: "true"
      suppressOutput: "false"
      stopReason: "null"
      decision: [block]
      reason: text?
      systemMessage: text?
      hookSpecificOutput: mapping?
      hookSpecificOutput.hookEventName: text
      hookSpecificOutput.permissionDecision: [allow, deny]
      hookSpecificOutput.permissionDecisionReason: text?
      hookSpecificOutput.updatedInput: any
      hookSpecificOutput.additionalContext: text?
channels:
  known_on: [SessionStart, UserPromptSubmit, PreToolUse, PostToolUse, Stop]
  context_key: hookSpecificOutput.additionalContext
  model:
    stdout: [SessionStart, UserPromptSubmit]
    additionalContext: [SessionStart, UserPromptSubmit, PreToolUse, PostToolUse]
    stderr-on-2: [PreToolUse, PostToolUse, Stop]
    reason: [PreToolUse, PostToolUse, Stop]
  user: [systemMessage, stderr-on-2, reason]

cwd: moves
variables: {plugin: [PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT], in_plugins: [PLUGIN_DATA, CLAUDE_PLUGIN_DATA]}
root_path: $(git rev-parse --show-toplevel)
