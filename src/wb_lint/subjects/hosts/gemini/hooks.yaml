# How Gemini CLI loads and runs hooks. `../dialect.py` explains the keys.
measured_on: 0.72.0
not_measured: ''
project_files: {.gemini/settings.json: jsonc}
unread_files: [.gemini/hooks.json, .gemini/hooks/hooks.json]
plugin: {files: [hooks/hooks.json], manifest_hooks: unread}
nesting: [groups]
root_only: true
refuses_bom: [settings]
other_hook_keys: [enabled, disabled, notifications]
switches:
  - {files: [.gemini/settings.json], key: hooksConfig.enabled, value: false}
  - {files: [.gemini/settings.json], key: hooksConfig.disabled, lists: name}

losses: {handler: entry, value: nothing, matcher: event, event: entry, nesting: entry, regex: nothing}
common_keys: {type: text, name: text, description: text, timeout: number, env: mapping}
types:
  command: {command: text!}
command_keys: [command]
timeout: {keys: [timeout], default: 60, per_second: 1000}

events:
  gate: {BeforeTool: tool, BeforeAgent: null, BeforeModel: null, AfterModel: null}
  keep-going: {AfterAgent: null}
  observe:
    AfterTool: tool
    BeforeToolSelection: null
    SessionStart: [startup, resume, clear]
    SessionEnd: name
    PreCompress: [manual, auto]
    Notification: null
stop_events: [AfterAgent]
event_names:
  {PreToolUse: BeforeTool, PostToolUse: AfterTool, UserPromptSubmit: BeforeAgent, Stop: AfterAgent, PreCompact: PreCompress}
matcher: {regex: javascript, one_string_unless_tool: true, mcp_prefix: mcp_}
tools: >-
  run_shell_command read_file read_many_files write_file replace list_directory glob grep_search web_fetch
  google_web_search activate_skill invoke_agent write_todos
before_every_tool: BeforeTool

exits: {two_needs: text, json_outlives_failure: true, above_two_blocks: true, stderr_is_answer: true}
denials:
  - {key: decision, values: [deny, block, ask]}
  - {key: continue, values: [false]}
channels:
  known_on: [SessionStart, BeforeAgent, BeforeTool, AfterTool, AfterAgent]
  context_key: hookSpecificOutput.additionalContext
  model:
    additionalContext: [SessionStart, BeforeAgent, AfterTool]
    stderr-on-2: [BeforeTool, AfterTool, AfterAgent]
    reason: [BeforeTool, AfterTool, AfterAgent]
  user: [stdout, stderr, stderr-on-1, stderr-on-2, systemMessage, reason]

cwd: project
variables:
  project: [GEMINI_PROJECT_DIR, GEMINI_CWD, CLAUDE_PROJECT_DIR]
  plugin: [extensionPath]
  in_plugins: [workspacePath]
  others: [GEMINI_SESSION_ID, GEMINI_PLANS_DIR]
  # The host puts these into the command already quoted.
  quoted: [GEMINI_PROJECT_DIR, GEMINI_CWD, CLAUDE_PROJECT_DIR]
  replaced: {"${/}": /}
root_path: $GEMINI_PROJECT_DIR
