name: Copilot
folder: .github
# Where a plugin keeps the manifest that marks it as made for this host. The first that is there counts.
manifests: [.plugin/plugin.json, plugin.json, .github/plugin/plugin.json]
# Other tools use the bare name too, so it counts only beside one of these.
manifest_signs:
  plugin.json: [skills, agents, hooks.json, hooks/hooks.json, com.github.copilot]
marketplaces: [.plugin/marketplace.json, .github/plugin/marketplace.json]
# A repository that has one of these, in any folder, uses this host.
signs:
  - .github/copilot-instructions.md
  - .github/copilot/
  - .github/instructions/
  - .github/skills/
  - .github/agents/
  - .github/hooks/*.json
  - .github/mcp.json
  - .github/plugin/
  - .plugin/
