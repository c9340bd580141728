summary: A hook tests an absolute path for a relative pattern
subject: hook
level: warning
let:
  has_other_test: length(run.pattern_tests[?!wants_relative_path && matches(what, '[^\w]')]) > `0`
forbid: run.pattern_tests[?wants_relative_path && !has_twin]
where: gets_absolute_paths
cases:
  - {if: power == 'gate' && is_gate && !has_other_test && !is_shared, level: error}
message: '"{item.what}" never matches, because {host_name} sends the absolute path of the file'
cause: '{script || path} tests an absolute path for patterns that start in the middle of it'
related: item.trail
help: Let the pattern begin with `*/`, or take the project's folder off the path first.
blind_spots:
  - A path that the script has changed in any way is taken to have been made relative.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Write|Edit", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          case $(jq -r .tool_input.file_path) in vendor/*) exit 2;; esac
      level: error
  passes:
    - files:
        h.sh: |
          case $(jq -r .tool_input.file_path) in vendor/* | */vendor/*) exit 2;; esac
    - files:
        h.sh: |
          file=$(jq -r .tool_input.file_path)
          case ${file#"$CLAUDE_PROJECT_DIR"/} in vendor/*) exit 2;; esac
