summary: A path in a manifest has a form that its host rejects
subject: manifest
level: error
let:
  reasons: >-
    {"leaves-root": 'is absolute or has ".." in it',
     "no-dot-slash": 'does not start with "./"',
     "not-a-folder": 'names a file, not its folder',
     "wrong-suffix": 'does not name a .md file'}
  its_flaw: item.flaw
  reason: entries(reasons)[?key == its_flaw] | [0].value
forbid: listed_paths[?flaw]
cases:
  - if: host == 'codex' && item.key == 'skills' && matches(item.written, '^skills/?$')
    level: note
    message: The "skills" path "{item.written}" should start with "./". {host_name} reads that folder anyway
message: '{host_name} rejects the "{item.key}" path "{item.written}", because it {reason}'
cause: '{host_name} rejects paths under "{item.key}" in {path}, because each {reason}'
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
