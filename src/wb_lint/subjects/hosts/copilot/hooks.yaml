# How Copilot loads and runs hooks. `hooks/registrations/dialect.py` explains the keys.
project_files: {.github/hooks/*.json: json, .github/copilot/settings.json: jsonc, .github/copilot/settings.local.json: jsonc}
unread_files: [.github/hooks.json]
plugin: {files: [hooks.json, hooks/hooks.json, com.github.copilot/hooks/hooks.json], manifest_hooks: replaces}
nesting: [flat, groups]
takes_bom: false
version: optional
imports: {events: [PreToolUse, PermissionRequest, PostToolUse, PostToolUseFailure, UserPromptSubmit, Stop, SubagentStart, SubagentStop, SessionStart, SessionEnd, PreCompact, Notification]}
switches:
  - {files: [self], key: disableAllHooks, value: true}
  - {files: [.github/copilot/settings.local.json, .github/copilot/settings.json], key: disableAllHooks, value: true}

losses: {handler: entry, handler-in-settings: file, event: entry, nesting: entry, regex: entry}
default_type: command
common_keys: {type: text, matcher: text, timeoutSec: positive, timeout: positive}
types:
  command: {bash: text, powershell: text, command: text, exec: text, args: texts, cwd: text, env: mapping, windows: text, linux: text, osx: text}
  http: {url: https!, headers: mapping, allowedEnvVars: texts}
  prompt: {prompt: text!}
events_by_type: {prompt: [sessionStart]}
command_keys: [bash, command, exec, linux, osx, powershell, windows]
timeout: {keys: [timeoutSec, timeout], default: 30}

events:
  gate: {preToolUse: tool, permissionRequest: tool}
  keep-going: {agentStop: null, subagentStop: null}
  observe:
    postToolUse: tool
    postToolUseFailure: null
    userPromptSubmitted: null
    userPromptTransformed: null
    sessionStart: null
    sessionEnd: null
    subagentStart: name
    preCompact: [manual, auto]
    notification: name
    errorOccurred: null
    preMcpToolCall: name
stop_events: [agentStop, subagentStop]
takes_capitalised: true
event_names: {Stop: agentStop, UserPromptSubmit: userPromptSubmitted}
matcher: {regex: javascript, anchored: true, refuses_all_mark: true}
tools: bash powershell view create edit glob grep task web_fetch ask_user
actions:
  preToolUse: {shell: [bash], write: [create], edit: [edit], read: [view], fetch: [web_fetch], mcp: ["*-*"], subagent: [task]}
  PreToolUse: {shell: [Bash, bash], write: [Write, create], edit: [Edit, edit], read: [Read, view], fetch: [WebFetch, web_fetch], mcp: ["*-*"], subagent: [Agent, task]}

exits: {any_failure_blocks: [preToolUse], json_only: [agentStop, subagentStop], skips_progress: true}
denials:
  - {events: [preToolUse], key: permissionDecision, values: [deny, ask]}
  # VS Code reads the same files, and documents this form for the capitalised event.
  - {events: [PreToolUse], key: hookSpecificOutput.permissionDecision, values: [deny, ask]}
  - {events: [permissionRequest], key: behavior, values: [deny]}
  - {events: [agentStop, subagentStop], key: decision, values: [block]}

cwd: project
variables:
  plugin: [PLUGIN_ROOT, COPILOT_PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT]
  in_plugins: [CLAUDE_PLUGIN_DATA, CLAUDE_PROJECT_DIR]
root_path: .

since:
  timeout: 1.0.2
  capitalised events: 1.0.6
  http: 1.0.35
  preMcpToolCall: 1.0.51
  a gate on preToolUse: 1.0.57
  a denial by exit 2: 1.0.70
  frontmatter: 1.0.97
