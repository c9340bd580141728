summary: A value in a manifest has a type or form that its host rejects
subject: manifest
level: error
forbid: mismatches
cases:
  - if: item.is_tolerated
    level: warning
    message: '{item.holder} has {item.found} as its "{item.key}", where {host_name} wants {item.wanted}. The plugin still loads'
message: '{item.holder} has {item.found} as its "{item.key}", where {host_name} requires {item.wanted}'
cause: 'In {path}, {host_name} wants {item.wanted} as each "{item.key}"'
identity: "[item.holder, item.key]"
help: Write the value in the form that the message names.
blind_spots:
  - Values inside a mapping, such as a server's settings, are not checked.
  - What Cursor does with a manifest was not measured.
examples:
  fails:
    - level: warning
      files:
        .claude-plugin/plugin.json: '{"name": "kit", "author": "Acme"}'
    - files:
        .cursor-plugin/plugin.json: '{"name": "Tool_Kit"}'
    - says: a local path, or a mapping
      files:
        .claude-plugin/marketplace.json: '{"plugins": [{"name": "kit", "source": "https://example.com/kit.git"}]}'
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "Tool_Kit", "author": {"name": "Acme"}}'
