summary: A manifest has a misspelt key, or one that its host forbids
subject: manifest
level: error
level_from: if(forbids_unknown_keys, null, 'warning')
forbid: unknown_keys
where: forbids_unknown_keys || item.meant != null
message: >-
  {host_name} {if(forbids_unknown_keys, 'does not allow', 'ignores')} the key
  "{item.key}"{if(item.meant, join('', ['; the key is "', item.meant, '"']), '')}
help: Rename the key, or remove it.
blind_spots: [A key that the host added after this release is not known.]
examples:
  fails:
    - level: error
      files:
        .cursor-plugin/plugin.json: '{"name": "kit", "interface": {}}'
    - level: warning
      files:
        .claude-plugin/plugin.json: '{"name": "kit", "mcp_servers": {}}'
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "interface": {}}'
