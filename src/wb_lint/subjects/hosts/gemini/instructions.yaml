files: [GEMINI.md]
near_misses: {.gemini/GEMINI.md: GEMINI.md, AGENTS.md: GEMINI.md}
imports:
  pattern: '(?<!\S)@([A-Za-z./]\S*)'
  not_in: [code]
  hops: 5
settings:
  file: .gemini/settings.json
  files: [context, fileName]
