"""The built-in rule packs: one folder a pack, one YAML file a rule."""
