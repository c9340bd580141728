summary: A manifest or a marketplace points at nothing
subject: manifest
level: error
level_from: >-
  if(item.key == 'contextFileName' || (item.key == 'skills' && host != 'claude-code' && !holds_skills), 'warning', null)
forbid: listed_paths[?state == 'missing' && !flaw]
not_run: listed_paths[].reason
message: >-
  The "{item.key}" path "{item.written}" does not exist, so {host_name}
  {if(item.key == 'source', 'cannot install the plugin', 'loads nothing from it')}.
  {if(item.spelling, join('', ['In another letter case there is "', item.spelling, '".']), '')}
identity: "[item.key, item.written]"
help: Mend the path, which counts from the root of the plugin or marketplace, or remove the entry.
blind_spots:
  - A plugin from another repository or a registry is not fetched.
  - A path that a build step fills in before publishing is reported too, unless git ignores it.
examples:
  given:
    plugins/kit/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  fails:
    - files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit", "source": "./kit"}]}'
    - says: another letter case
      files:
        plugins/kit/.codex-plugin/plugin.json: '{"name": "kit", "skills": "./Skills/"}'
  passes:
    - files:
        .claude-plugin/marketplace.json: |
          {"metadata": {"pluginRoot": "./plugins"},
           "plugins": [{"name": "kit", "source": "kit"}, {"name": "far", "source": {"source": "github", "repo": "a/b"}}]}
