summary: A handler's `if` holds for no call
subject: hook
level: error
let:
  advice: if(dead_condition.meant, join('', ['; did you mean "', dead_condition.meant, '"?']), '')
assert: dead_condition == null
at: data.if
cases:
  - if: dead_condition.kind == 'no-tool'
    message: 'This hook never runs: "if" is held against a tool call, and {event} has none'
    cause: '{path} has hooks that never run: "if" is held against a tool call, and {event} has none'
    help: Take `if` out, and test in the script.
  - if: dead_condition.kind == 'unmatched'
    message: 'This hook never runs: "{condition}" is about a tool that the matcher "{matcher}" leaves out'
    help: Name the same tool in the matcher and in `if`.
  - if: dead_condition.kind == 'several-rules' || dead_condition.kind == 'malformed'
    message: 'This hook never runs: "if" takes exactly one permission rule, and "{condition}" is not one{advice}'
    cause: 'Hooks never run: "if" takes exactly one permission rule, and "{condition}" is not one{advice}'
message: 'This hook never runs: no call fits "{condition}"{advice}'
cause: 'Hooks never run, since no call fits "{condition}"{advice}'
help: Give `if` one rule, such as `Bash(git push *)` or `Edit(*.ts)`. For several rules, register a handler for each.
blind_spots:
  - A rule that is well formed is taken to fit the calls that you mean.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [
            {"type": "command", "command": "date", "if": "Bash(git *)"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PostToolUse": [{"hooks": [
            {"type": "command", "command": "date", "if": "Edit(*.ts)|Write(*.ts)"}]}]}}
      says: exactly one
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Write", "hooks": [
            {"type": "command", "command": "date", "if": "Edit(*.ts)"}]}]}}
      says: leaves out
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "if": "Bash(git *)"}]}]}}
