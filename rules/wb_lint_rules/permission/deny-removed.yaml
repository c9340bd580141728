summary: A change removes or narrows a rule that denies or asks
subject: permission-change
level: warning
let:
  effect: if(before.decision == 'deny', 'denies', 'asks for')
# A file that the host now rejects has its own finding.
when: file == null || length(file.rejections) == `0`
assert: length(lost_calls) == `0`
message: After this change, no rule of {before.host_name} {effect} "{lost_calls[0]}", as {before.text} did
cause: This change removes or narrows rules in {path} that denied or asked
identity: label
help: |
  Put the rule back. To retire it on purpose, add a suppression with the reason.

  A rule that is moved to another file of the project, reworded, or replaced by a wider one is no finding. A deny rule
  that becomes an ask rule is one. In the message, `…` stands for any text.
blind_spots:
  - A hook, or the user's or managed settings, may still stop the call.
  - It is judged only for a change, with `--changed-since` or `--staged`.
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Bash(git push --force *)"]}}'}
      says: denies "git push"
      compare: true
      earlier: {.claude/settings.json: '{"permissions": {"deny": ["Bash(git push *)"]}}'}
  passes:
    - about: a wider rule takes its place
      files: {.claude/settings.json: '{"permissions": {"deny": ["Read(.env*)"]}}'}
      compare: true
      earlier: {.claude/settings.json: '{"permissions": {"deny": ["Read(./.env)", "Read(/.env.local)"]}}'}
