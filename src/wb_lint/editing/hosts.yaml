# Where each host takes the hook that follows an edit, and the versions on which it was measured.
# Cursor's entry is from its docs.
claude-code: {file: .claude/settings.json, event: PostToolUse, matcher: Edit|Write, versions: ">=2.1.358"}
codex: {file: .codex/hooks.json, event: PostToolUse, matcher: apply_patch, versions: ">=0.177.4"}
gemini: {file: .gemini/settings.json, event: AfterTool, matcher: write_file|replace, versions: ">=0.72.0"}
copilot: {file: .github/hooks/wb-lint.json, event: postToolUse, matcher: create|edit|apply_patch, versions: ">=1.0.102"}
cursor: {file: .cursor/hooks.json, event: postToolUse, matcher: Write, versions: "*"}
