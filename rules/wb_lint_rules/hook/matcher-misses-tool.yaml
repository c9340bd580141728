summary: A gate's matcher leaves out a tool that this repository uses
subject: hook
level: warning
when: power == 'gate' && length(missed_tools) > `0` && is_gate
forbid: missed_tools
at: matcher
cases:
  - {if: '!(item.is_relevant)', level: note}
message: This gate sees {item.like} but not {item.name}, which does the same, and {item.sign}
cause: The gates in {path} do not see {item.name}, although {item.sign}
identity: item.name
help: >-
  Add the tool to the matcher, as in `Bash|PowerShell` or `Edit|Write|NotebookEdit`. NotebookEdit gives its file as
  `notebook_path`.
blind_spots:
  - Only Claude Code's PowerShell and NotebookEdit are looked for. A shell command can also change any file.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"env": {"CLAUDE_CODE_USE_POWERSHELL_TOOL": "1"}, "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
      says: PowerShell
    - files:
        sealed/sums.ipynb: '{}'
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Edit|Write", "hooks": [
            {"type": "command", "command": "grep -q /sealed/ && { echo Sealed >&2; exit 2; }; exit 0"}]}]}}
      level: warning
    - about: The gate is about other files than the notebooks
      files:
        study/sums.ipynb: '{}'
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Edit|Write", "hooks": [
            {"type": "command", "command": "grep -q /sealed/ && { echo Sealed >&2; exit 2; }; exit 0"}]}]}}
      level: note
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
