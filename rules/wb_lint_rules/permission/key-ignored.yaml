summary: The host does not read a key that is meant to limit the agent or to allow it something
subject: permission-file
level: warning
let:
  holds_denials: item.is_list && matches(item.instead || '', '^(permissions\.|tools\.)?(deny|ask|exclude|rule)$')
  is_error: holds_denials && host != 'cursor'
level_from: if(item.why == 'flattened' && is_error, 'error', null)
when: length(rejections) == `0`
forbid: ignored_keys
at: item.at
cases:
  - if: item.why == 'not-in-a-project' && root != ''
    level: note
    message: '{host_name} reads "{item.key}" only from {item.instead}, not from those of a project'
    blind_spots: [shared: copied]
  - if: item.why == 'not-in-a-project'
    message: '{host_name} ignores "{item.key}" in a project, and reads it only from {item.instead}'
    cause: '{path} has keys that {host_name} reads only from {item.instead}'
    help: Move it there, and take it out of this file.
    blind_spots: ["This file may become the user's own. Beside a file such as `.bashrc` it is taken as that."]
  - if: item.why == 'flattened'
    message: '{host_name} does not read "{item.key}" as one key, so what it lists has no effect'
    help: Write each part of the name as a key of its own, one inside the other.
  - if: item.why == 'not-a-list'
    message: '"{item.key}" is not a list, so {host_name} finds no rule in it'
    help: Put the rules in square brackets, each as its own text.
  - if: is_error
    level: error
    message: '{host_name} does not read "{item.key}", so it stops nothing; the key that it reads is "{item.instead}"'
  - if: item.instead != null
    message: '{host_name} does not read "{item.key}"; the key that it reads is "{item.instead}"'
  - if: item.is_list
    message: '{host_name} does not read "{item.key}", so what it lists has no effect'
  - if: item.why == 'unknown'
    level: note
message: '{host_name} is not known to read "{item.key}"'
identity: item.key
help: Move the entries to a key that the host reads. Claude Code's lists are `allow`, `ask` and `deny`, under `permissions`.
blind_spots:
  - A newer version of the host, or a hook, may read the key.
  - Only keys about permissions, and those that a project may not set, are checked.
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"confirm": ["Bash(npm publish *)"]}}'}
      says: what it lists has no effect
      level: warning
    - files: {.claude/settings.json: '{"deny": ["Bash(npm publish *)"]}'}
      says: permissions.deny
      level: error
    - files: {.claude/settings.json: '{"permissions": {"defaultMode": "bypassPermissions"}}'}
      says: '"permissions.defaultMode: bypassPermissions" in a project'
    - files: {.codex/config.toml: 'notify = ["say", "done"]'}
      says: ignores "notify" in a project
    - files: {.cursor/cli.json: '{"permissions": {"deny": "Shell(rm)"}}'}
      says: is not a list
    - files: {.gemini/settings.json: '{"excludeTools": ["write_file"]}'}
      says: tools.exclude
    - files: {.gemini/settings.json: '{"tools.exclude": ["write_file"]}'}
      says: as one key
      level: error
    - files: {.gemini/settings.json: '{"contextFileName": "AGENTS.md"}'}
      says: context.fileName
  passes:
    - files:
        .claude/settings.json: |
          {"permissions": {"_note": "Kept short", "defaultMode": "plan", "ask": ["Bash(npm publish *)"]}}
    - about: dotfiles, which become the user's own
      files: {.codex/config.toml: 'notify = ["say", "done"]', .zshrc: ''}
