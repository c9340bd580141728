# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
# Not measured: the keys of a marketplace, and the paths and types of hooks, mcpServers, apps and interface.
components: {skill: skills}
replaced_by_listing: [skills]
plugin:
  name_pattern: '[A-Za-z0-9._-]+'
  name_rule: has only ASCII letters, digits, dots, underscores and hyphens
  rejects_bom: true
  needs_dot_slash: true
  paths: [skills, hooks, mcpServers, apps]
  fields: {name: text, version: text, description: text, keywords: texts, skills: text|texts, hooks: text|list|map, interface: map}
marketplace:
  required: [name, plugins]
  fields: {name: text, plugins: maps}
entry:
  required: [name, source]
  needs_dot_slash: true
  fields: {name: text, source: text|map}
