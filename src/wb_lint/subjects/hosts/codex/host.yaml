name: Codex
folder: .codex
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [.codex-plugin/plugin.json]
marketplaces: [.agents/plugins/marketplace.json]
