name: Copilot
folder: .github
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [.plugin/plugin.json, .github/plugin/plugin.json]
