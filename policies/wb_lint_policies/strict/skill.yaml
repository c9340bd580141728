rules:
  skill/key-unknown: "on"
