# What the host does with a skill. subjects/skills/loading/dialect.py describes the keys.
# Not measured: all of it is from Cursor's documentation.
skill:
  folders: [.agents/skills, .cursor/skills, .claude/skills, .codex/skills]
  confirmed: false
  defects: {wrong_type: misreads}
  fields:
    paths: text|texts
    globs: text|texts
    disable-model-invocation: boolean
    icon: text
    color: text
