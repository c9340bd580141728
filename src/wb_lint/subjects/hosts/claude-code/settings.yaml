# The keys of Claude Code's settings whose bad value voids the whole file, by the kind of value that each takes.
# `*` stands for each member of a mapping. A key that is not listed costs at most itself.
kinds:
  text: >-
    $schema apiKeyHelper customHeadersHelper proxyAuthHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh model
    otelHeadersHelper outputStyle language advisorModel agent minimumVersion plansDirectory timeZone prUrlTemplate
    autoMemoryDirectory attribution.commit attribution.pr
  text!: statusLine.command fileSuggestion.command
  boolean: >-
    respectGitignore includeCoAuthoredBy includeGitInstructions enableAllProjectMcpServers disableAllHooks
    disableBundledSkills disableSkillShellExecution disableRemoteControl disableWorkflows allowManagedHooksOnly
    allowManagedPermissionRulesOnly skipWebFetchPreflight spinnerTipsEnabled syntaxHighlightingDisabled
    alwaysThinkingEnabled fastMode promptSuggestionEnabled prefersReducedMotion autoMemoryEnabled showThinkingSummaries
    skipDangerousModePermissionPrompt verbose autoCompactEnabled fileCheckpointingEnabled showTurnDuration
    terminalProgressBarEnabled todoFeatureEnabled voiceEnabled attribution.sessionUrl
    permissions.blockReadsOutsideWorkingDirectories permissions.blockWritesOutsideWorkingDirectories sandbox.enabled
    sandbox.failIfUnavailable sandbox.autoAllowBashIfSandboxed sandbox.allowUnsandboxedCommands
    sandbox.enableWeakerNestedSandbox sandbox.enableWeakerNetworkIsolation sandbox.network.allowAllUnixSockets
    sandbox.network.allowLocalBinding
  number: >-
    skillListingMaxDescChars skillListingBudgetFraction feedbackSurveyRate statusLine.padding
    sandbox.network.httpProxyPort sandbox.network.socksProxyPort
  plugin: enabledPlugins.*
  switch-or-mapping: attribution
  positive: cleanupPeriodDays
  list: permissions.allow permissions.deny permissions.ask
  texts: >-
    permissions.additionalDirectories fallbackModel availableModels enabledMcpjsonServers disabledMcpjsonServers
    allowedHttpHookUrls httpHookAllowedEnvVars companyAnnouncements claudeMdExcludes worktree.symlinkDirectories
    worktree.sparsePaths sandbox.excludedCommands sandbox.network.allowedDomains sandbox.network.allowUnixSockets
    sandbox.filesystem.denyRead sandbox.filesystem.denyWrite spinnerVerbs.verbs
  mapping: >-
    permissions env enabledPlugins modelOverrides skillOverrides pluginConfigs statusLine fileSuggestion worktree sandbox
    sandbox.network sandbox.filesystem sandbox.ignoreViolations spinnerVerbs
choices:
  permissions.defaultMode: [acceptEdits, auto, bypassPermissions, default, dontAsk, manual, plan]
  permissions.disableBypassPermissionsMode: [disable]
  permissions.disableAutoMode: [disable]
  disableAutoMode: [disable]
  statusLine.type!: [command]
  fileSuggestion.type!: [command]
  skillOverrides.*: ["on", name-only, user-invocable-only, "off"]
  worktree.baseRef: [fresh, head]
  defaultShell: [bash, powershell]
  spinnerVerbs.mode!: [append, replace]
  autoUpdatesChannel: [latest, stable, rc]
  tui: [default, fullscreen]
