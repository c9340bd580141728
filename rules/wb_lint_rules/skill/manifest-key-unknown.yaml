summary: A manifest has a misspelt key, or one that its host forbids
subject: manifest
level: warning
let:
  reaction: if(forbids_unknown_keys, 'does not allow', 'ignores')
  hint: if(item.meant, join('', ['; the key is "', item.meant, '"']), '')
forbid: unknown_keys
where: forbids_unknown_keys || item.meant != null
message: '{host_name} {reaction} the key "{item.key}"{hint}'
help: Rename the key, or move its value to a file of your own. Another host's key belongs in that host's manifest.
blind_spots:
  - shared: newer-keys
  - Cursor's schema forbids other keys. Whether Cursor then refuses the plugin was not measured.
examples:
  fails:
    - says: does not allow
      files:
        .cursor-plugin/plugin.json: '{"name": "kit", "interface": {}}'
    - says: ignores
      files:
        .claude-plugin/plugin.json: '{"name": "kit", "mcp_servers": {}}'
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "interface": {}}'
