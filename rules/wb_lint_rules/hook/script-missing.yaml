summary: A hook runs a script that is not there
subject: hook
level: error
when: script != null
assert: script.exists
at: data.command
message: This {event} hook runs {script.path}, which does not exist
help: Commit the script, or correct the path.
blind_spots: [A step that creates the script outside the repository is not seen.]
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/ring.sh"}]}]}}
  fails:
    - files: {}
  passes:
    - files: {ring.sh: "echo done\n"}
  not_run:
    - files: {.gitignore: "ring.sh\n"}
