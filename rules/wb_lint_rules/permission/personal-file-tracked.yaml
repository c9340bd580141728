summary: One person's settings are committed
subject: permission-file
level: note
assert: "!(is_personal && is_tracked)"
message: "{host_name} keeps one person's approvals in this file, but git tracks it, so everyone gets them"
help: Run `git rm --cached` on it and add its name to .gitignore. Move what the team shares to `settings.json`.
blind_spots: [A team may share the file on purpose.]
examples:
  fails:
    - {git: true, files: {.claude/settings.local.json: '{"permissions": {"allow": ["Bash(make test)"]}}'}}
  passes:
    - {git: true, files: {.claude/settings.json: '{"permissions": {"allow": ["Bash(make test)"]}}'}}
