summary: A marketplace lists two plugins of one name
subject: manifest
level: error
forbid: repeated_plugins
related: item.first
message: The marketplace lists "{item.name}" twice, and {host_name} can install only one plugin under a name
help: Rename one of the entries, or remove it.
blind_spots: [Other marketplaces that a user has added are not seen.]
examples:
  fails:
    - files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit"}, {"name": "kit"}]}'
  passes:
    - files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit"}, {"name": "kit-web"}]}'
