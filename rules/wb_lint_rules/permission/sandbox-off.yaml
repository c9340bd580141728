summary: Settings limit the sandbox and do not switch it on
subject: permission-file
level: note
let:
  limits: >-
    data.sandbox.filesystem.denyRead || data.sandbox.filesystem.denyWrite || data.sandbox.network.allowedDomains
    || data.sandbox.network.deniedDomains
when: host == 'claude-code' && is_settings && !is_personal && is_loaded && problem == null
assert: '!limits || data.sandbox.enabled == true'
at: data.sandbox
message: The sandbox's limits have no effect unless it is on, and this file does not switch it on
help: |
  Add `"enabled": true` to `sandbox`.

  Where the sandbox cannot start, Claude Code warns and runs without it, unless `failIfUnavailable` is true.
blind_spots:
  - The user's own or managed settings may switch it on.
examples:
  fails:
    - files: {.claude/settings.json: '{"sandbox": {"filesystem": {"denyRead": ["~/.ssh"]}}}'}
  passes:
    - files: {.claude/settings.json: '{"sandbox": {"enabled": true, "filesystem": {"denyRead": ["~/.ssh"]}}}'}
