# Claude Code's permission rules. `permissions/discovery.py` explains `files`, and `permissions/shell_parts.py`
# explains `shell`.
files:
  .claude/settings.json: &settings
    format: lists
    is_settings: true
    in_home: {outer_keys: {}}
    lists: {permissions.deny: deny, permissions.ask: ask, permissions.allow: allow}
    known_keys:
      permissions: >-
        allow ask deny additionalDirectories defaultMode disableBypassPermissionsMode disableAutoMode
        blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories
        blockFileToolReadsOutsideWorkingDirectories denyInsteadOfPrompting workingDirectoriesExclude
    moved_keys:
      allow: permissions.allow
      ask: permissions.ask
      deny: permissions.deny
      allowedTools: permissions.allow
      disallowedTools: permissions.deny
      ignorePatterns: permissions.deny
      permission: permissions
      Permissions: permissions
      defaultMode: permissions.defaultMode
      additionalDirectories: permissions.additionalDirectories
      disableBypassPermissionsMode: permissions.disableBypassPermissionsMode
      sandbox.allowedDomains: sandbox.network.allowedDomains
      sandbox.deniedDomains: sandbox.network.deniedDomains
      sandbox.denyRead: sandbox.filesystem.denyRead
      sandbox.denyWrite: sandbox.filesystem.denyWrite
    # From the settings reference; not measured.
    outer_keys:
      managed settings: >-
        allowAllClaudeAiMcps allowedChannelPlugins allowManagedHooksOnly allowManagedMcpServersOnly
        allowManagedPermissionRulesOnly blockedMarketplaces browserExternalPageTools channelsEnabled claudeMd
        disableBrowserExternalNavigation disableCommandPluginSources disableMobileSimulatorTools disableSideloadFlags
        forceLoginGatewayUrl forceRemoteSettingsRefresh parentSettingsBehavior pluginSuggestionMarketplaces
        pluginTrustMessage policyHelper requiredMaximumVersion requiredMinimumVersion sandbox.bwrapPath
        sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly sandbox.socatPath
        sshHostAllowlist strictKnownMarketplaces strictPluginOnlyCustomization wslInheritsWindowsSettings
      user or managed settings: >-
        askUserQuestionTimeout autoMode dialogExpiry enableArtifact footerLinksRegexes pluginConfigs processWrapper
        sandbox.allowAppleEvents sandbox.credentials.allowPlaintextInject sandbox.credentials.awsPairs
        sandbox.credentials.sigv4 sandbox.filesystem.disabled sandbox.network.strictAllowlist
        sandbox.network.tlsTerminate sandbox.ripgrep skipAutoPermissionPrompt spellcheck sshConfigs vimInsertModeRemaps
        permissions.defaultMode=bypassPermissions permissions.defaultMode=auto
  .claude/settings.local.json: {<<: *settings, is_personal: true}
  .claude/permissions.json: {format: unread, holds: '"deny"', instead: .claude/settings.json}
  .claudeignore: {format: unread, instead: '`Read(…)` rules under `permissions.deny` in .claude/settings.json'}

tools: >-
  Agent Artifact AskUserQuestion Bash Cd CronCreate CronDelete CronList Edit EndConversation EnterPlanMode EnterWorktree
  ExitPlanMode ExitWorktree Glob Grep LSP ListAgents ListMcpResources ListMcpResourcesTool Monitor MultiEdit
  NotebookEdit NotebookRead PowerShell PushNotification Read ReadMcpResource ReadMcpResourceTool
  RemoteTrigger ScheduleWakeup SendMessage Skill Task TaskCreate
  TaskGet TaskList TaskOutput TaskStop TaskUpdate TodoRead TodoWrite ToolSearch WebFetch WebSearch Workflow Write
foreign_tools: {Shell: Bash, shell: Bash, run_shell_command: Bash, read_file: Read, write_file: Edit, Fetch: WebFetch}
actions: {shell: Bash, read: Read, write: Write, edit: Edit, fetch: WebFetch}
# For each tool whose rules take a path, the tool whose rules are consulted in its place.
path_tools: {Read: Read, Edit: Edit, Write: Edit, MultiEdit: Edit, NotebookEdit: Edit, Glob: Read}
# `Tool(parameter:value)` works for any parameter but the main one.
main_parameters: {Bash: command, PowerShell: command, Read: file_path, Edit: file_path, Write: file_path, WebFetch: url}
shell_parameters: '(run_in_background|dangerouslyDisableSandbox|description) *:|timeout *: *\d'
hold_no_project: bin boot dev etc proc sbin sys usr

shell:
  sees_through:
    [assignment, block, folder, pipeline, quoted-program, quotes, redirection, spaces, substitution,
     command, env, exec, nice, nohup, stdbuf, sudo, time, timeout, xargs]
  stops_at: [script, eval]
  doubts: [expansion, substitution]
  files:
    read: {counts: [cat, cp, grep, head, sed], does_not: [echo, rm, tee, touch]}
    write: {counts: [cp, rm, tee, touch], does_not: [cat, echo, grep, head, wc]}
    pattern_first: [grep, sed]
shell_in_if:
  sees_through:
    [assignment, block, quoted-program, quotes, redirection, spaces, substitution,
     command, env, exec, nice, nohup, sudo, time, timeout, xargs]
  stops_at: [folder, script, eval]
  doubts: [expansion, substitution]
