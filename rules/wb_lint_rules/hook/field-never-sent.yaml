summary: A hook needs a field that its host does not send
subject: hook
level: warning
let:
  sender: if(length(item.tools) > `0`, in_words(item.tools), event)
  is_total: item.loss == 'all-denials' || item.loss == 'all-passes'
  effect: >-
    (item.loss == 'all-denials' && 'can never deny') ||
    (item.loss == 'all-passes' && 'denies every call') ||
    (item.loss == 'all-work' && 'has nothing to work on') ||
    'never does a part of its work'
  hint: if(item.meant != null, join('', ['. It sends ', item.meant || '']), '')
  is_one_of_several_jobs: item.loss == 'all-work' && !(item.is_for_every_tool)
when: '!never_fires'
forbid: unsent_fields
cases:
  - {if: item.loss == 'some' || is_one_of_several_jobs, level: note}
  - {if: is_shared && !is_total, level: note}
  - if: host == 'copilot' && scope == 'project'
    blind_spots: ["VS Code runs the same file of hooks, and may send this field."]
  - {if: is_total && item.is_for_every_tool && power == 'gate' && !is_shared, level: error}
message: '{host_name} sends no {item.what} for {sender}, so this hook {effect} there{hint}'
identity: '[item.what, event]'
related: item.trail
cause: '{path} has hooks that need {item.what}, which {host_name} does not send for {sender}'
help: Read the field under the name that the host gives it. A tool's own fields lie inside its input.
blind_spots:
  - A field that is picked out with grep, sed or a long jq filter is not seen.
  - The fields of Cursor's events and of MCP tools are not known.
  - A script that is registered for several events is not judged.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Write|Edit", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          case $(jq -r .file_path) in *.lock) exit 2;; esac
      level: error
      says: It sends tool_input.file_path
    - files:
        h.sh: |
          case $(jq -r .tool_input.content) in *TODO*) exit 2;; esac
      level: warning
      says: no content for Edit
    - files:
        h.sh: |
          event=$(cat)
          file=$(jq -r '.tool_input.file_path // .tool_input.path' <<<"$event")
          case $(jq -r '.tool_input.new_content // .tool_input.content' <<<"$event") in *TODO*) exit 2;; esac
      says: no content for Edit
  passes:
    - files:
        h.sh: |
          case $(jq -r '.tool_input.content // .tool_input.new_string') in *TODO*) exit 2;; esac
