summary: A plugin has a folder of components that its host passes over
subject: manifest
level: warning
let:
  replaced: join('', ['the paths under "', item.key, '" take the place of that folder'])
  reason: if(item.cause == 'replaced', replaced, 'it looks for that folder at the root of the plugin')
forbid: unread_folders
where: length(listed_paths[?flaw || state == 'missing']) == `0`
message: '{host_name} loads nothing from "{item.folder}", because {reason}'
help: |
  List the folder's files in the manifest too, or move them with `git mv` to that folder at the plugin's root.

  In Claude Code, `commands` and `agents` replace the default folder and `skills` adds to it. In the other hosts,
  each replaces it.
blind_spots:
  - A file that the manifest leaves out of a folder from which it lists others is taken to be left out on purpose.
examples:
  given:
    extra/sort.md: "Sort the imports.\n"
  fails:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "commands": "./extra"}'
        commands/tidy.md: "Tidy the imports.\n"
    - says: at the root
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        .claude-plugin/commands/tidy.md: "Tidy the imports.\n"
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "commands": ["./commands", "./extra"]}'
        commands/tidy.md: "Tidy the imports.\n"
