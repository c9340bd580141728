# What marks private context. Patterns are RE2.

accounts:
  # Names in a home folder's place that are nobody's own, in lower case and without trailing digits.
  machines: >-
    admin administrator agent airflow all analyst ansible app apps appuser appveyor azureuser bitnami bot build builder
    buildkite buildkite-agent builduser bun centos ci circleci claude cloudshell-user cloud-user codespace codespaces coder
    codex container containeradministrator containeruser copilot core daytona debian default defaultuser deno deploy
    deployer dev devcontainer developer distiller docker docs ec2-user ec2 fedora ftp gemini git github gitlab gitlab-runner
    gitpod gradle guest hadoop jenkins jovyan jules jupyter kali linuxbrew mambauser nextjs nobody node nodejs nonroot oai opc
    openclaw operator oracle pi postgres pptruser public pwuser python root rstudio runner runneradmin sagemaker-user
    sandbox seluser semaphore server service shared site sprite ssm-user steam teamcity travis ubuntu vagrant vercel-sandbox
    vscode vssadministrator vsts vsts_azpcontainer wdagutilityaccount web_user worker www www-data
  stand_ins: >-
    abc account alice attacker author bar baz bob carol charlie demo doe eve first first.last foo janedoe jane jane.doe jdoe
    joe john john.doe john_doe john-doe johndoe johnsmith jsmith login mallory max.mustermann me myself other owner person
    sample somebody someone target them tester usr usuario utilisateur benutzer victim whoami xyz you
  # A route or a folder of a project may be called `home` or `Users` too.
  not_accounts: >-
    about api assets backup backups banner bin cache code components config create dashboard data delete desktop details documents
    downloads edit feed files hero images index library list log logs messages new page path profile project projects repo
    overview pricing quickstart search settings src tmp update welcome work workspace
  stand_in_pattern: ^(?:.|..|x+|[0-9a-f-]{16,}|[0-9].*|(?:my|the|some|a)[-_.]?(?:app|account|login|mac|project|home|self).*)$|user|name|^your|^test|example|redacted|placeholder|\.(?:html?|php|aspx?|[jt]sx?|json|md|png|svg|css|txt|ya?ml|py|sh|vue)$

environment:
  # What a shell or the system sets, and hardly anyone chooses to record.
  system_variables: >-
    ALLUSERSPROFILE APPDATA COLORTERM COMPUTERNAME COMSPEC ComSpec DBUS_SESSION_BUS_ADDRESS GITHUB_ENV GITHUB_EVENT_PATH
    GITHUB_API_URL GITHUB_OUTPUT GITHUB_RETENTION_DAYS GITHUB_WORKSPACE RUNNER_NAME RUNNER_WORKSPACE
    GITHUB_PATH GITHUB_STEP_SUMMARY HOME HOMEDRIVE HOMEPATH HOSTNAME INVOCATION_ID LESSOPEN LOCALAPPDATA LOGNAME
    LOGONSERVER LS_COLORS OLDPWD PATH PATHEXT PSModulePath PWD Path RUNNER_TEMP RUNNER_TOOL_CACHE RUNNER_TRACKING_ID SHELL
    SHLVL SSH_AUTH_SOCK SSH_CLIENT SSH_CONNECTION SSH_TTY SYSTEMROOT SystemDrive SystemRoot TERM TERM_PROGRAM
    TERM_SESSION_ID TMPDIR USER USERDOMAIN USERNAME USERPROFILE XDG_RUNTIME_DIR XDG_SESSION_ID XPC_SERVICE_NAME windir
  # One of them with a path for its value, which every dump has.
  hint: >-
    (?:HOME|PWD|OLDPWD|SHELL|TMPDIR|XDG_RUNTIME_DIR|RUNNER_TEMP|APPDATA|USERPROFILE|S(?:ystemRoot|YSTEMROOT))(?:[\s=:,|"'`\\]|value)+(?:/|[A-Z]:)

# A transcript holds each of its patterns, as many times as the number says. The first is looked for in every file.
transcripts:
  Claude Code session:
    '"parentUuid\\?": ?(?:null|\\?")': 1
    '"role\\?": ?\\?"(?:user|assistant)': 1
  Claude Code output stream:
    '"parent_tool_use_id\\?":': 1
    '"role\\?": ?\\?"(?:user|assistant)': 1
  Claude Code conversation export:
    '\xe2\x8e\xbf ': 2
    '(?m)^(?:\xe2\x8f\xba|\xe2\x97\x8f) ': 2
    '(?m)^(?:>|\xe2\x9d\xaf) \S': 1
  Codex session:
    '"(?:response_item|event_msg)\\?"': 1
    '"payload\\?": ?\{': 1
    '"role\\?": ?\\?"(?:user|assistant)|"(?:user|agent)_message\\?"|"function_call': 1
  Codex output stream:
    '"item\.completed\\?"': 1
    '"type\\?": ?\\?"(?:agent_message|command_execution)\\?"': 1
  Gemini CLI session:
    '"projectHash\\?":': 1
    '"type\\?": ?\\?"(?:user|gemini)\\?"': 1
  Copilot session:
    '"user\.message\\?", ?\\?"': 1
    '"type\\?": ?\\?"assistant\.message\\?"': 1
  agent's session log:
    '"type": ?"assistant"': 1
    '"session(?:Id|_id)":': 1
    '(?m)^\{.*"type": ?"user"': 1
    '"message": ?\{': 1
  chat log:
    '(?:\A(?:\xef\xbb\xbf)?|[\r\n])\{"(?:role|content|message)":': 2
    '"role": ?"user"': 1
    '"role": ?"assistant"': 1
  list of chat messages:
    '\A(?:\xef\xbb\xbf)?\s*\[\s*\{\s*"(?:role|content)":': 1
    '"role": ?"user"': 1
    '"role": ?"assistant"': 1
  session summary with the user's own prompts:
    'ECC:SUMMARY:START': 1
    '(?m)^### Tasks\s+- \S': 1
  pasted conversation:
    '(?m)(?:^|\r)[>#*_ ]*(?:Assistant|ASSISTANT|Claude|Codex|Gemini|Copilot)(?:[*_]*:[*_]*\s+\S|[*_]*(?:\r|$))': 2
    '(?m)(?:^|\r)[>#*_ ]*(?:User|USER|Human)(?:[*_]*:[*_]*\s+\S|[*_]*(?:\r|$))': 2
