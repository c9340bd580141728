# What the host wants of a plugin and a marketplace. subjects/skills/discovery/plugins.py describes the keys.
# Not measured: remote sources, other hosts' imports, and the types of the keys from defaultEnabled on.
imported_by: [codex, cursor, copilot]
components: {skill: skills, subagent: agents, command: commands}
replaced_by_listing: [agents, commands]
plugin:
  required: [name]
  name_pattern: '\S+'
  name_rule: has no spaces
  tolerated: [displayName, description, author, homepage, repository, license, keywords]
  needs_dot_slash: true
  paths: &paths [skills, commands, agents, hooks, mcpServers, lspServers, outputStyles, workflows]
  path_suffixes: &suffixes {agents: .md, skills: /}
  fields: &fields
    name: text
    displayName: text
    version: text
    description: text
    author: map
    homepage: text
    repository: text
    license: text
    keywords: texts
    defaultEnabled: boolean
    skills: text|texts
    commands: text|texts|map
    agents: text|texts
    workflows: text|texts
    outputStyles: text|texts
    hooks: text|list|map
    mcpServers: text|list|map
    lspServers: text|list|map
    userConfig: map
    channels: list
    dependencies: list
marketplace:
  required: [name, owner.name, plugins]
  name_pattern: '\S+'
  name_rule: has no spaces
  fields: {name: text, owner: map, plugins: maps, metadata: map}
entry:
  required: [name, source.source]
  remote_sources: {github: [repo], url: [url], git-subdir: [url, path], npm: [package]}
  name_pattern: '\S+'
  name_rule: has no spaces
  needs_dot_slash: true
  paths: *paths
  path_suffixes: *suffixes
  fields: {<<: *fields, source: text|map, strict: boolean, category: text, tags: texts}
