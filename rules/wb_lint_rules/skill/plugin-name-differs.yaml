summary: A Codex marketplace lists a plugin under another name than its own
subject: manifest
level: error
when: host == 'codex' && kind == 'marketplace'
forbid: local_plugins[?name && own_name && name != own_name]
at: item.name_at
message: '{item.holder} is named "{item.own_name}" in {item.manifest}, so {host_name} refuses to install it'
cause: Entries of {path} are not named as their plugins, so {host_name} refuses to install them
identity: item.holder
help: Use the same name in both files, in the same letter case.
blind_spots: [A plugin from another repository or a registry is not fetched.]
examples:
  given:
    .agents/plugins/marketplace.json: '{"name": "shop", "plugins": [{"name": "kit", "source": "./kit"}]}'
  fails:
    - files:
        kit/.codex-plugin/plugin.json: '{"name": "tool-kit"}'
  passes:
    - files:
        kit/.codex-plugin/plugin.json: '{"name": "kit"}'
