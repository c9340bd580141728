name: Claude Code
folder: .claude
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [.claude-plugin/plugin.json]
marketplaces: [.claude-plugin/marketplace.json]
# A repository that has one of these, in any folder, uses this host.
signs: [.claude/, .claude-plugin/, CLAUDE.md, CLAUDE.local.md]
