# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
# Not measured: all of it is from Cursor's documentation and schemas.
components: {skill: skills}
replaced_by_listing: [skills]
plugin:
  required: [name]
  name_pattern: &name '[a-z0-9]([a-z0-9.-]*[a-z0-9])?'
  name_rule: &name-rule has only lower-case letters, digits, dots and hyphens
  forbids_other_keys: true
  paths: [skills, commands, agents, rules, hooks, mcpServers]
  fields:
    $schema: text
    name: text
    displayName: text
    description: text
    version: text
    minClientVersions: map
    author: map
    publisher: text
    homepage: text
    repository: text
    license: text
    logo: text
    keywords: texts
    category: text
    tags: texts
    commands: text|texts
    agents: text|texts
    skills: text|texts
    rules: text|texts
    hooks: text|map
    variables: map
    mcpServers: text|list|map
marketplace:
  required: [name, plugins]
  fields: {name: text, owner: map, plugins: maps, metadata: map}
entry:
  required: [name, source]
  name_pattern: *name
  name_rule: *name-rule
  fields: {name: text, source: text|map}
