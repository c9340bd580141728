# How Claude Code loads and runs hooks. `../dialect.py` explains the keys.
measured_on: 2.1.358
not_measured: >-
  exits.any_failure_blocks.WorktreeCreate exits.any_failure_blocks.WorktreeRemove exits.timeout_blocks.PreModelSwitch
project_files: {.claude/settings.json: json, .claude/settings.local.json: json}
unread_files: [.claude/hooks.json, .claude/hooks/hooks.json]
plugin: {files: [hooks/hooks.json], manifest_hooks: adds}
nesting: [groups]
root_only: true
takes_null_event: true
switches:
  - {files: [.claude/settings.local.json, .claude/settings.json], key: disableAllHooks, value: true}

losses: {handler: entry, event: entry, nesting: entry, regex: nothing, event-outside: file, entries-without-event: file}
strict_events: [PreToolUse, PermissionRequest, PreSkillShellCommand]
common_keys: {type: text, timeout: positive, if: text, statusMessage: text, once: boolean}
types:
  command: {command: text!, args: texts, shell: [bash, powershell], async: boolean, asyncRewake: boolean, onFailure: [continue, block]}
  http: {url: text!, headers: mapping, allowedEnvVars: texts, onFailure: [continue, block]}
  mcp_tool: {server: text!, tool: text!, input: mapping, onFailure: [continue, block]}
  prompt: {prompt: text!, model: text, continueOnBlock: boolean}
  agent: {prompt: text!, model: text}
types_by_event: {SessionStart: [command, mcp_tool], Setup: [command, mcp_tool]}
command_keys: [command]
async_keys: [async, asyncRewake]
timeout:
  keys: [timeout]
  default: 600
  not_for_async: true
  by_case: {prompt: 30, agent: 60, UserPromptSubmit: 30, PreModelSwitch: 30, PostModelSwitch: 30, MessageDisplay: 10, SessionEnd: 1.5}
  most: {SessionEnd: 60}
fail_closed: {key: onFailure, value: block}

events:
  gate:
    PreToolUse: tool
    PermissionRequest: tool
    PreSkillShellCommand: tool
    UserPromptSubmit: null
    UserPromptExpansion: name
    PostToolBatch: null
    TaskCreated: null
    PreCompact: [manual, auto]
    PreModelSwitch: name
    ConfigChange: name
    Elicitation: name
    ElicitationResult: name
    WorktreeCreate: null
    WorktreeRemove: null
  keep-going: {Stop: null, SubagentStop: name, TaskCompleted: null, TeammateIdle: null}
  observe:
    PostToolUse: tool
    PostToolUseFailure: tool
    PermissionDenied: tool
    SessionStart: [startup, resume, clear, compact, fork]
    SessionEnd: name
    Setup: [init, maintenance]
    SubagentStart: name
    Notification: name
    PostCompact: [manual, auto]
    PostModelSwitch: name
    StopFailure: name
    InstructionsLoaded: name
    FileChanged: file
    DirectoryAdded: name
    CwdChanged: null
    MessageDisplay: null
    Interrupt: name
stop_events: [Stop, SubagentStop]
matcher: {exact: "_-, |", regex: javascript, refuses_null: true, mcp_prefix: mcp__}
tools: >-
  Bash PowerShell Read Write Edit MultiEdit NotebookEdit Glob Grep WebFetch WebSearch Agent Task Skill TodoWrite Monitor
retired_tools: [MultiEdit]
before_every_tool: PreToolUse

exits:
  json_only: [PermissionRequest]
  json_outlives_failure: true
  any_failure_blocks: [WorktreeCreate, WorktreeRemove]
  timeout_blocks: [PreModelSwitch]
  json_between: [["{", "}"]]
  checks_event_name: true
denials:
  - {events: [PreToolUse, PreSkillShellCommand], key: hookSpecificOutput.permissionDecision, values: [deny, ask], needs: [hookSpecificOutput.hookEventName]}
  - {events: [PermissionRequest], key: hookSpecificOutput.decision.behavior, values: [deny], needs: [hookSpecificOutput.hookEventName]}
  - {except: [PermissionRequest], key: decision, values: [block]}
  # Before a tool call, it ends the session only after the tool has run.
  - {except: [PreToolUse], key: continue, values: [false]}
approvals:
  - {events: [PreToolUse], key: hookSpecificOutput.permissionDecision, values: [allow]}
  - {events: [PreToolUse], key: decision, values: [approve]}
  - {events: [PermissionRequest], key: hookSpecificOutput.decision.behavior, values: [allow]}
answer_shapes:
  - keys:
      continue: boolean
      suppressOutput: boolean
      stopReason: text
      decision: [approve, block]
      reason: text
      systemMessage: text
      hookSpecificOutput: mapping
      hookSpecificOutput.hookEventName: text
      hookSpecificOutput.additionalContext: text
  - events: [PreToolUse, PreSkillShellCommand]
    keys:
      hookSpecificOutput.permissionDecision: [allow, deny, ask, defer]
      hookSpecificOutput.permissionDecisionReason: text
      hookSpecificOutput.updatedInput: mapping
  - events: [PermissionRequest]
    keys: {hookSpecificOutput.decision: mapping, hookSpecificOutput.decision.behavior: [allow, deny]}
channels:
  known_on: [SessionStart, UserPromptSubmit, PreToolUse, PostToolUse, Stop]
  context_key: hookSpecificOutput.additionalContext
  model:
    stdout: [SessionStart, UserPromptSubmit]
    additionalContext: [SessionStart, UserPromptSubmit, PreToolUse, PostToolUse, Stop]
    stderr-on-2: [PreToolUse, PostToolUse, Stop]
    reason: [PreToolUse, PostToolUse, Stop]
  user: [systemMessage, stderr-on-1, stderr-on-2, reason]

cwd: moves
shell: sh
variables:
  project: [CLAUDE_PROJECT_DIR]
  plugin: [CLAUDE_PLUGIN_ROOT]
  in_plugins: [CLAUDE_PLUGIN_DATA]
  # For a hook in the frontmatter of a project's skill, the folder of that skill.
  in_skills: [CLAUDE_PLUGIN_ROOT]
  by_event: {CLAUDE_ENV_FILE: [SessionStart, Setup, CwdChanged, FileChanged]}
  never: [CLAUDE_SKILL_DIR, CLAUDE_PROJECT_ROOT, CLAUDE_PROJECT_PATH, CLAUDE_PLUGIN_DIR, CLAUDE_WORKING_DIR, CLAUDE_HOOKS_DIR]
  # Names under which people expect a part of the event.
  imagined: >-
    CLAUDE_TOOL_INPUT CLAUDE_TOOL_NAME CLAUDE_TOOL_OUTPUT CLAUDE_TOOL_RESULT CLAUDE_TOOL_ARGS CLAUDE_TOOL_COMMAND
    CLAUDE_TOOL_FILE_PATH CLAUDE_TOOL_INPUT_FILE_PATH CLAUDE_TOOL_INPUT_COMMAND CLAUDE_FILE_PATH CLAUDE_FILE_PATHS
    CLAUDE_FILE CLAUDE_COMMAND CLAUDE_BASH_COMMAND CLAUDE_PROMPT CLAUDE_USER_PROMPT CLAUDE_NOTIFICATION
    CLAUDE_HOOK_INPUT TOOL_INPUT TOOL_NAME TOOL_OUTPUT TOOL_INPUT_FILE_PATH TOOL_INPUT_COMMAND STDIN_JSON
root_path: $CLAUDE_PROJECT_DIR

# The version that brought an event, a handler type, a key, or a key of one type.
since:
  hooks: 1.0.38
  frontmatter: 2.1.0
  PermissionRequest: 2.0.45
  Setup: 2.1.10
  TeammateIdle: 2.1.33
  TaskCompleted: 2.1.33
  ConfigChange: 2.1.49
  WorktreeCreate: 2.1.50
  WorktreeRemove: 2.1.50
  InstructionsLoaded: 2.1.69
  Elicitation: 2.1.76
  ElicitationResult: 2.1.76
  PostCompact: 2.1.76
  StopFailure: 2.1.78
  CwdChanged: 2.1.83
  FileChanged: 2.1.83
  TaskCreated: 2.1.84
  PermissionDenied: 2.1.89
  a gate on PreCompact: 2.1.105
  MessageDisplay: 2.1.152
  DirectoryAdded: 2.1.219
  http: 2.1.63
  mcp_tool: 2.1.118
  if: 2.1.85
  args: 2.1.139
  onFailure: 2.1.295
  onFailure of mcp_tool: 2.1.328
