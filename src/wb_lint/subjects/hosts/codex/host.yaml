name: Codex
folder: .codex
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [.codex-plugin/plugin.json]
marketplaces: [.agents/plugins/marketplace.json]
# A repository that has one of these, in any folder, uses this host.
signs: [.codex/, .codex-plugin/, .agents/plugins/marketplace.json, AGENTS.override.md]
