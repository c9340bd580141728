name: Cursor
folder: .cursor
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [.cursor-plugin/plugin.json]
marketplaces: [.cursor-plugin/marketplace.json]
# A repository that has one of these, in any folder, uses this host.
signs: [.cursor/, .cursor-plugin/, .cursorrules]
