summary: A gate's code cannot be followed
subject: hook
level: error
opt_in: true
when: power == 'gate' && is_gate
forbid: run.gaps[:1]
at: command
message: 'What this {event} gate does cannot be checked: {item}'
help: Keep the gate in the repository, in shell, Python, JavaScript or TypeScript, and name it by a fixed path.
blind_spots:
  - A hook with no contract is known to be a gate only if a denial of its is seen.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "policy-check || exit 2"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "grep -q sudo && { echo \"No root\" >&2; exit 2; }; exit 0"}]}]}}
