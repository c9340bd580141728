name: Claude Code
folder: .claude
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [.claude-plugin/plugin.json]
marketplaces: [.claude-plugin/marketplace.json]
