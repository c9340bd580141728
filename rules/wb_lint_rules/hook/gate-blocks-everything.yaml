summary: A hook blocks what it means to allow
subject: hook
level: warning
when: host == 'cursor' && power == 'gate'
forbid: run.accidental_blocks
message: >-
  This hook allows by printing {if(item.what == 'nothing', 'nothing', 'plain text')}, which {host_name} takes for a
  failure, so harmless actions are blocked too
related: item.trail
not_run: run.gaps
help: 'Print `{"permission": "allow"}` on each path that allows, and send other text to standard error.'
blind_spots:
  - Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
  - Output that is not known is taken to be valid.
examples:
  fails:
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0", "failClosed": true}]}}
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "echo fine"}]}}
  passes:
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}}
    - files:
        .cursor/hooks.json: |
          {"version": 1, "hooks": {"beforeShellExecution": [
            {"command": "echo '{\"permission\": \"allow\"}'", "failClosed": true}]}}
