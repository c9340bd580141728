rules:
  mcp/key-repeated: error
  mcp/plugin-path-relative: error
