summary: A manifest lacks a key that its host requires
subject: manifest
level: error
forbid: absent_keys
message: '{item.holder} has no "{item.key}", which {host_name} requires'
cause: 'Entries of {path} have no "{item.key}", which {host_name} requires'
help: Add the key, or mend its spelling.
blind_spots: [The keys of a remote `source` are not checked.]
examples:
  fails:
    - files:
        gemini-extension.json: '{"name": "kit"}'
    - says: owner
      files:
        .claude-plugin/marketplace.json: '{"name": "shop", "plugins": []}'
    - says: source.repo
      files:
        .claude-plugin/marketplace.json: |
          {"name": "kits", "owner": {"name": "Acme"}, "plugins": [{"name": "kit", "source": {"source": "github"}}]}
  passes:
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        .cursor-plugin/marketplace.json: '{"name": "shop", "plugins": []}'
    - about: Below the root, a file of this name with other keys is some tool's data.
      files: {data/.claude-plugin/marketplace.json: '{"agents": []}'}
