summary: A marketplace announces a version that the plugin's own manifest overrules
subject: manifest
level: warning
when: host == 'claude-code' && kind == 'marketplace'
forbid: local_plugins[?version && own_version && version != own_version]
at: item.version_at
cases:
  - if: "!(item.is_ahead)"
    level: note
    message: '{item.holder} says version "{item.version}", but users get "{item.own_version}", from {item.manifest}'
    cause: Entries of {path} state older versions than users get
message: '{item.holder} says version "{item.version}", but {host_name} goes by the "{item.own_version}" in {item.manifest}, so users get no update'
cause: Entries of {path} state newer versions than the plugins' own manifests, so users get no update
identity: item.holder
help: Raise the version in the plugin's manifest too. Better, state it only there.
blind_spots: [A plugin from another repository or a registry is not fetched.]
examples:
  given:
    kit/.claude-plugin/plugin.json: '{"name": "kit", "version": "1.9.0"}'
  fails:
    - level: warning
      files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit", "source": "./kit", "version": "1.10.0"}]}'
    - level: note
      files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit", "source": "./kit", "version": "1.8.0"}]}'
  passes:
    - files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit", "source": "./kit", "version": "1.9.0"}]}'
