# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
# The documentation asks more of a plugin's name than the CLI does.
# Not measured: marketplaces, and whether a path with .. is followed.
components: {skill: skills, subagent: agents}
replaced_by_listing: [skills, agents]
plugin:
  rejects_bom: true
  tolerated: [version, description, keywords]
  paths: [skills, agents, commands, hooks, mcpServers, lspServers]
  fields:
    name: text
    version: text
    description: text
    keywords: texts
    skills: text|texts
    agents: text|texts
    commands: text|texts
    hooks: text|list|map
marketplace:
  required: [name, owner, plugins]
  fields: {name: text, owner: map, plugins: maps, metadata: map}
entry:
  required: [name, source]
  fields: {name: text, source: text|map}
