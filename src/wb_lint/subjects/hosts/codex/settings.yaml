# The keys of `.codex/config.toml` whose bad value keeps Codex from loading the file, by the kind of value that each takes.
kinds:
  text: model developer_instructions
  boolean: features.hooks sandbox_workspace_write.network_access
  whole: project_doc_max_bytes model_context_window
  texts: project_doc_fallback_filenames sandbox_workspace_write.writable_roots
  mapping: features mcp_servers
# Among the choices, {} stands for any mapping.
choices:
  approval_policy: [untrusted, on-failure, on-request, never, {}]
  web_search: [disabled, cached, indexed, live]
  sandbox_mode: [read-only, workspace-write, danger-full-access]
