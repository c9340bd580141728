summary: A rule lets the agent run any command unasked
subject: permission
level: note
let:
  runs_anything: >-
    matches(prefix || '-', '^(((ba|z)?sh|python3?|node|perl|ruby|pwsh|powershell)( -[lce]+)?|eval|env|exec|sudo|xargs|npx|bunx|uvx|uv run)$')
when: decision == 'allow' && in_effect
assert: prefix != '' && !runs_anything
cases:
  - if: prefix == ''
    message: '{text} allows every command'
message: '{text} allows any code, since {prefix} runs what it is given'
cause: '{path} has rules that let the agent run any code unasked'
identity: label
help: Allow the commands that the work needs, such as one script or one task of the test runner.
blind_spots:
  - A sandbox, a hook or a deny rule may still limit what runs.
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"allow": ["Bash(*)"]}}'}
      says: every command
    - files: {.codex/rules/team.rules: 'prefix_rule(pattern = ["python3"])'}
      says: any code
  passes:
    - files: {.claude/settings.json: '{"permissions": {"allow": ["Bash(python3 -m pytest *)"]}}'}
