summary: A change leaves a working gate registered, but unable to block
subject: hook-change
level: error
let:
  name: before.script || before.target
  hook: after[0]
  old_state: before.gate_state
  still_works: after[?gate_state == old_state || gate_state == 'blocks' || gate_state == 'unknown']
  is_started: hook.power == 'gate' && !(hook.is_async) && !(hook.never_fires || hook.dead_condition) && hook.switched_off == null
  script_file: hook.run.scripts[?path == hook.script && state == 'runs'].file | [0]
when: before.power == 'gate' && length(after) > `0`
assert: length(still_works) > `0` || !was_gate
at: hook.switched_off || (is_started && script_file) || hook
related: '[hook]'
cases:
  - if: hook.switched_off != null
    message: With "{hook.switched_off.key}", this change switches off a gate that worked in {hook.host_name}
  - if: hook.power != 'gate'
    message: This change moves the gate {name} to {hook.event}, where it cannot stop an action
  - if: hook.is_async
    message: This change makes the gate {name} async, so {hook.host_name} no longer waits for its answer
  - if: hook.never_fires
    message: This change gives the gate {name} the matcher "{hook.matcher}", which matches nothing
  - if: hook.dead_condition != null
    message: This change gives the gate {name} the condition "{hook.condition}", which no call fits
  - if: hook.gate_state == 'blocks-on-failure'
    message: After this change, the gate {name} denies only when something goes wrong in it
message: The gate {name} worked before this change, and is still registered, but no longer works
cause: 'After this change, the gate {name} no longer works'
help: |
  Mend the gate; `wb-lint hooks` shows what the host makes of it. To retire it, remove its registration too.

  A gate also stops working when its file is rejected, a file that it loads is missing or broken, or a variable in the
  settings turns it off.
blind_spots:
  - shared: gate-condition
  - shared: change-only
examples:
  given:
    guard.sh: grep -q sudo && exit 2; exit 0
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  fails:
    - about: the denial becomes exit 0
      files: {guard.sh: grep -q sudo && exit 0; exit 0}
      says: no longer works
      compare: true
      earlier: {guard.sh: grep -q sudo && exit 2; exit 0}
    - about: the matcher is misspelt
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
      says: matches nothing
      compare: true
      earlier:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  passes:
    - about: the gate is rewritten
      files: {guard.sh: 'case $(cat) in *sudo*) exit 2 ;; esac'}
      compare: true
      earlier: {guard.sh: grep -q sudo && exit 2; exit 0}
