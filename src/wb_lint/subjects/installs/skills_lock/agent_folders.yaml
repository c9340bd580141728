# The folders whose `skills` subfolder the skills CLI (1.7.4) copies a skill into, unchanged.
agents: [
  .adal, .agents, .aider-desk, .augment, .autohand, .bob, .claude, .codeartsdoer, .codebuddy, .codemaker, .codestudio,
  .commandcode, .continue, .cortex, .crush, .devin, .forge, .goose, .grok, .hermes, .iflow, .inferencesh, .jazz,
  .junie, .kimchi, .kiro, .kode, .lingma, .mcpjam, .minimax, .moxby, .mux, .neovate, .ona, .openhands, .pochi,
  .posit/assistant, .qoder, .qwen, .reasonix, .roo, .rovodev, .tabnine/agent, .terramind, .tinycloud, .trae, .vibe,
  .windsurf, .zcode, .zencoder, data
]
