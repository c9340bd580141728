# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
components: {skill: skills, subagent: agents, command: commands}
plugin:
  required: [name, version]
  paths: [contextFileName]
  fields: {name: text, version: text, description: text, contextFileName: text|texts, mcpServers: map, excludeTools: texts}
