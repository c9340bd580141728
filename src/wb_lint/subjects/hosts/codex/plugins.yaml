# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
# Not measured: all of it is from Codex's documentation.
components: {skill: skills}
plugin:
  needs_dot_slash: true
  paths: [skills, hooks, mcpServers, apps]
  fields: {name: text, version: text, description: text, skills: text|texts, hooks: text|list|map, interface: map}
marketplace:
  required: [name, plugins]
  fields: {name: text, plugins: maps}
entry:
  required: [name, source]
  needs_dot_slash: true
  fields: {name: text, source: text|map}
