# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
components: {skill: skills, subagent: agents, command: commands}
plugin:
  required: [name, version]
  name_pattern: '[A-Za-z0-9-]+'
  name_rule: has only letters, digits and hyphens
  rejects_bom: true
  tolerated: [version, description]
  paths: [contextFileName]
  fields: {name: text, version: text, description: text, contextFileName: text|texts, mcpServers: map, excludeTools: texts}
