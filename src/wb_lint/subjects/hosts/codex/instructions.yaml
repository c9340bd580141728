files: [AGENTS.override.md]
fallbacks: {files: [AGENTS.md], hidden_from_above: false, hidden_by_empty_file: true}
near_misses: {.codex/AGENTS.md: AGENTS.md}
imports: null
# Bytes, for all the files from the root down to the working folder together.
budget: 32768
settings:
  file: .codex/config.toml
  fallbacks: [project_doc_fallback_filenames]
  budget: [project_doc_max_bytes]
