# How Copilot loads and runs hooks. `../dialect.py` explains the keys.
measured_on: 1.0.102
not_measured: >-
  exits.json_only.subagentStop exits.skips_progress imports.Notification imports.PostToolUseFailure imports.PreCompact
  imports.SubagentStart imports.SubagentStop
project_files: {.github/hooks/*.json: json, .github/copilot/settings.json: json, .github/copilot/settings.local.json: json}
unread_files: [.github/hooks.json]
plugin: {files: [hooks.json, hooks/hooks.json, com.github.copilot/hooks/hooks.json], manifest_hooks: replaces}
nesting: [flat, groups]
refuses_bom: [hooks, settings]
version: optional
imports:
  events: [PreToolUse, PermissionRequest, PostToolUse, PostToolUseFailure, UserPromptSubmit, Stop, SubagentStart, SubagentStop, SessionStart, SessionEnd, PreCompact, Notification]
  drops: [args, if, onFailure]
switches:
  - {files: [self], key: disableAllHooks, value: true}
  - {files: [.github/copilot/settings.local.json, .github/copilot/settings.json], key: disableAllHooks, value: true}

losses: {handler: entry, in-settings: file, event: entry, event-value: file, regex: entry}
default_type: command
common_keys: {type: text, matcher: text, timeoutSec: positive, timeout: positive}
types:
  command: {bash: text, powershell: text, command: text, exec: text, args: texts, cwd: text, env: variables, windows: text, linux: text, osx: text}
  http: {url: https!, headers: mapping, allowedEnvVars: texts}
  prompt: {prompt: text!}
events_by_type: {prompt: [sessionStart]}
command_keys: [bash, command, exec, linux, osx, powershell, windows]
timeout: {keys: [timeoutSec, timeout], default: 30}

events:
  gate: {preToolUse: tool, permissionRequest: tool, userPromptSubmitted: null}
  keep-going: {agentStop: null, subagentStop: null}
  observe:
    postToolUse: tool
    postToolUseFailure: null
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
matcher: {regex: javascript, anchored: true, refuses_null: true, refused: ["", "*"], refused_if_capitalised: [""]}
tools: bash powershell view create edit apply_patch glob grep rg task web_fetch ask_user
before_every_tool: preToolUse

exits: {any_failure_blocks: [preToolUse, permissionRequest], json_only: [agentStop, subagentStop, userPromptSubmitted], skips_progress: true}
denials:
  - {events: [preToolUse], key: permissionDecision, values: [deny, ask]}
  - {events: [PreToolUse], key: hookSpecificOutput.permissionDecision, values: [deny, ask]}
  - {events: [permissionRequest], key: behavior, values: [deny]}
  - {events: [agentStop, subagentStop, userPromptSubmitted], key: decision, values: [block]}
approvals:
  - {events: [preToolUse], key: permissionDecision, values: [allow]}
  - {events: [permissionRequest], key: behavior, values: [allow]}
# VS Code reads the capitalised events in its own way, so nothing is said of those.
channels:
  known_on: [sessionStart, userPromptSubmitted, preToolUse, postToolUse, agentStop]
  context_key: additionalContext
  model:
    additionalContext: [sessionStart, userPromptSubmitted, preToolUse, postToolUse]
    reason: [postToolUse, agentStop]
  user: [stderr-on-2, reason]

cwd: project
# It sets the mode of a script that a command names by a plain path.
makes_executable: true
variables:
  project: [COPILOT_PROJECT_DIR, CLAUDE_PROJECT_DIR]
  plugin: [PLUGIN_ROOT, COPILOT_PLUGIN_ROOT, CLAUDE_PLUGIN_ROOT]
  in_plugins: [COPILOT_PLUGIN_DATA, CLAUDE_PLUGIN_DATA]
  others: [COPILOT_HOOK_DIR, COPILOT_CLI, COPILOT_CLI_BINARY_VERSION]
root_path: .

since:
  timeout: 1.0.2
  capitalised events: 1.0.6
  http: 1.0.35
  preMcpToolCall: 1.0.51
  a gate on preToolUse: 1.0.57
  a denial by exit 2: 1.0.70
  frontmatter: 1.0.97
