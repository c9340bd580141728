summary: A hook before each tool call has a command only for PowerShell
subject: hook
level: warning
when: host == 'copilot' && power == 'gate' && matched == 'tool' && data.powershell != null
assert: length([data.bash, data.command, data.exec, data.linux, data.osx][?@]) > `0`
at: data.powershell
message: This hook has only a "powershell" command, so where pwsh is not installed {host_name} blocks every call that it matches
cause: '{path} has hooks with only a "powershell" command, which block every call where pwsh is not installed'
help: Add a `bash` command beside it, for macOS, Linux and the cloud agent.
blind_spots:
  - Whether everyone who works here has PowerShell is not seen.
examples:
  fails:
    - files:
        .github/hooks/guard.json: '{"version": 1, "hooks": {"preToolUse": [{"powershell": "./guard.ps1"}]}}'
  passes:
    - files:
        .github/hooks/guard.json: '{"version": 1, "hooks": {"preToolUse": [{"powershell": "./guard.ps1", "bash": "date"}]}}'
