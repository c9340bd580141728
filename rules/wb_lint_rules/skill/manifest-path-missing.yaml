summary: A manifest or a marketplace points at nothing
subject: manifest
level: error
let:
  hint: if(item.spelling, join('', ['In another letter case there is "', item.spelling, '".']), '')
  has_nothing_to_lose: item.key == 'skills' && host != 'claude-code' && !holds_skills
forbid: listed_paths[?state == 'missing' && !flaw]
not_run: listed_paths[].reason
cases:
  - if: item.key == 'source'
    message: The "source" path "{item.written}" does not exist, so {host_name} cannot install the plugin. {hint}
  - {if: item.key == 'contextFileName', level: warning}
  - if: has_nothing_to_lose
    level: note
    cause: Manifests for {host_name} list "{item.written}", though their plugins have no skills
message: The "{item.key}" path "{item.written}" does not exist, so {host_name} loads nothing from it. {hint}
cause: Paths under "{item.key}" in {path} do not exist, so {host_name} loads nothing from them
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
    - about: The plugin has no skills to lose.
      level: note
      files:
        plugins/bare/.codex-plugin/plugin.json: '{"name": "bare", "skills": "./skills/"}'
  passes:
    - about: A bare manifest below another host's folder is not for Copilot.
      files: {.claude/plugins/kit/plugin.json: '{"name": "kit", "skills": ["tidy"]}', .claude/plugins/kit/skills/tidy/SKILL.md: ""}
    - files:
        .claude-plugin/marketplace.json: |
          {"metadata": {"pluginRoot": "./plugins"},
           "plugins": [{"name": "kit", "source": "kit"}, {"name": "far", "source": {"source": "github", "repo": "a/b"}}]}
