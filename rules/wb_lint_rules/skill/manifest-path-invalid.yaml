summary: A path in a manifest has a form that its host rejects
subject: manifest
level: error
forbid: flawed_paths
message: >-
  {host_name} rejects the "{item.key}" path "{item.written}"{if(item.more > `0`,
  join('', [' and ', to_string(item.more), ' more like it']), '')}, because it
  {if(item.flaw == 'leaves-root', 'is absolute or has ".." in it',
  if(item.flaw == 'no-dot-slash', 'does not start with "./"',
  if(item.flaw == 'not-a-folder', 'names a file, not its folder', 'does not name a .md file')))}
help: |
  Write the path from the root of the plugin or marketplace, starting with `./`. List each of a plugin's `agents` as a
  file, or leave the key out to load the whole `agents` folder.

  The root is the folder that holds `.claude-plugin`, not that folder itself.
blind_spots: [A path with a variable in it is not judged.]
examples:
  given:
    agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  fails:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "agents": ["../agents/tidy.md"]}'
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "agents": "./agents"}'
    - says: not its folder
      files:
        .claude-plugin/plugin.json: '{"name": "kit", "skills": ["./skills/tidy/SKILL.md"]}'
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "agents": ["./agents/tidy.md"]}'
        .cursor-plugin/plugin.json: '{"name": "kit", "agents": "agents/*.md"}'
