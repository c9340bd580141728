summary: A gate uses a program, an option or bash syntax that macOS lacks
subject: hook
level: warning
when: power == 'gate'
forbid: run.unportable
where: is_gate
cases:
  - if: item.kind == 'bash-4'
    message: '`{item.what}` needs bash 4, and macOS comes with bash 3, so this gate does not work there'
    blind_spots: [A newer bash may be installed.]
  - {if: '!(item.gets_event)', level: note}
message: macOS has no `{item.what}`, so this gate does not work there
cause: '{path} has gates that use what macOS lacks'
related: item.trail
help: Keep to POSIX options, such as `grep -E`, and to bash 3. `tr` changes case, and `case` can stand in for a table.
blind_spots:
  - This is from the manual pages of macOS, and was not run there.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          if grep -qP "sudo\s" <<<"$command"; then exit 2; fi
      level: warning
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          case ${command,,} in *sudo*) exit 2;; esac
  passes:
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          if grep -qiE "sudo " <<<"$command"; then exit 2; fi
