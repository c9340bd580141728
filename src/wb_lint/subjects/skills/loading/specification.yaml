# The Agent Skills specification, in the form of a host's entry in hosts/*/skills.yaml.
required: {name: rejects, description: rejects}
limits: {name: 64, description: 1024, compatibility: 500}
fields:
  name: text
  description: text
  license: text
  compatibility: text
  metadata: text-map
  # It wants text, but the hosts that read the key take a list too.
  allowed-tools: text|texts
