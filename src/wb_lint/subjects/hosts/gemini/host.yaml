name: Gemini CLI
folder: .gemini
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [gemini-extension.json]
marketplaces: []
