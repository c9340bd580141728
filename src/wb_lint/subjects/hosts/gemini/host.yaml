name: Gemini CLI
folder: .gemini
# Where a plugin keeps the manifest that marks it as made for this host.
manifests: [gemini-extension.json]
marketplaces: []
# A repository that has one of these, in any folder, uses this host.
signs: [.gemini/, gemini-extension.json, GEMINI.md]
