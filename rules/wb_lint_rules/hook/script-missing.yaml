summary: A hook runs a script that is not there
subject: hook
level: error
let:
  verb: if(item.is_started, 'runs', 'loads')
  hint: if(item.namesake != null, join('', ['; the repository has ', item.namesake || '']), '')
  # Settings in a subfolder, whose script lies at that path from the repository's root.
  is_template: item.namesake != null && ends_with(item.path, join('', ['/', item.namesake || ''])) && !starts_with(path, '.') && scope == 'project'
forbid: run.scripts[?state == 'missing']
cases:
  - {if: is_template, level: note}
  - {if: is_shared, level: warning}
message: This hook {verb} {item.path}, which does not exist{hint}
identity: '[verb, item.path]'
not_run: run.unread_code
related: item.trail
help: Commit the script, or correct the path.
blind_spots:
  - A script that git ignores, that a build makes, or that the code first tests for is NOT_RUN.
  - An installer may put the script in place.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files: {}
  passes:
    - files:
        h.sh: |
          date
  not_run:
    - files:
        .gitignore: |
          h.sh
