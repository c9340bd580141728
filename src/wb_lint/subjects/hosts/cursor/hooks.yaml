# How Cursor loads and runs hooks. `../dialect.py` explains the keys.
not_measured: all
project_files: {.cursor/hooks.json: jsonc}
unread_files: [.cursor/hooks/hooks.json]
plugin: {files: [hooks/hooks.json], manifest_hooks: replaces}
nesting: [flat]
version: required
strips_comments_in_strings: true
imports:
  events: [PreToolUse, PostToolUse, UserPromptSubmit, Stop, SubagentStop, SessionStart, SessionEnd, PreCompact]
  needs_matcher: true
  drops: [onFailure]
  # It converts each handler to its own form, with these names for the tools.
  tools: {Bash: Shell, Edit: Write}

losses: {handler: file, event: file, nesting: file, regex: file}
default_type: command
common_keys: {type: text, matcher: text, timeout: positive, failClosed: boolean, loop_limit: 'count?'}
types:
  command: {command: text!}
  prompt: {prompt: text!, model: text}
command_keys: [command]
timeout: {keys: [timeout], default: 60}
channels: {context_key: additional_context}
fail_closed: {key: failClosed, value: true}

events:
  gate:
    preToolUse: tool
    beforeShellExecution: command
    beforeMCPExecution: name
    beforeReadFile: [Read]
    beforeTabFileRead: [TabRead]
    subagentStart: name
    beforeSubmitPrompt: [UserPromptSubmit]
  keep-going: {stop: [Stop], subagentStop: name}
  observe:
    postToolUse: tool
    postToolUseFailure: tool
    afterShellExecution: command
    afterMCPExecution: name
    afterFileEdit: [Write]
    afterTabFileEdit: [TabWrite]
    afterAgentResponse: [AgentResponse]
    afterAgentThought: [AgentThought]
    sessionStart: null
    sessionEnd: null
    preCompact: null
    workspaceOpen: null
stop_events: [stop, subagentStop]
loop_limit: {key: loop_limit, default: 5}
event_names: {UserPromptSubmit: beforeSubmitPrompt}
matcher: {regex: javascript, mcp_prefix: "MCP:"}
tools: Shell Read Write Grep Delete Task
before_every_tool: preToolUse

exits: {unreadable_blocks: true, silence_fails: true, takes_last_object: true}
denials:
  - {events: [preToolUse], key: permission, values: [deny]}
  - {events: [beforeShellExecution, beforeMCPExecution, beforeReadFile, beforeTabFileRead, subagentStart], key: permission, values: [deny, ask]}
  - {events: [beforeSubmitPrompt], key: continue, values: [false]}
  - {events: [preToolUse, beforeShellExecution, beforeMCPExecution, beforeReadFile], key: hookSpecificOutput.permissionDecision, values: [deny]}
  - {events: [stop, subagentStop], key: followup_message, values: ["..."]}
  - {events: [stop, subagentStop], key: decision, values: [block]}

cwd: project
plugin_cwd: plugin
variables: {project: [CURSOR_PROJECT_DIR, CLAUDE_PROJECT_DIR], plugin: [CURSOR_PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT]}
root_path: $CURSOR_PROJECT_DIR
