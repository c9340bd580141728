# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
components: {skill: skills, subagent: agents}
replaced_by_listing: [skills, agents]
plugin:
  required: [name]
  name_pattern: '[a-z0-9][a-z0-9.-]{0,63}'
  name_rule: is in kebab-case and has at most 64 characters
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
