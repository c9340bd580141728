summary: A plugin looks for its own script in the user's project
subject: hook
level: warning
forbid: own_files_in_project
at: command
message: '{item} ships with the plugin, but is looked for in the project, so the hook works only in this repository'
help: Start the path from the plugin's root, such as `${CLAUDE_PLUGIN_ROOT}`.
blind_spots:
  - The plugin may be meant for this repository alone, or may copy the script into a project.
examples:
  given:
    .claude-plugin/plugin.json: '{"name": "p"}'
    hooks/h.sh: date
  fails:
    - files:
        hooks/hooks.json: |
          {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/hooks/h.sh\""}]}]}}
  passes:
    - files:
        hooks/hooks.json: |
          {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash \"${CLAUDE_PLUGIN_ROOT}/hooks/h.sh\""}]}]}}
    - files:
        hooks/hooks.json: |
          {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/check.sh\""}]}]}}
