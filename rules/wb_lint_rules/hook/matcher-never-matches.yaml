summary: A matcher, or a part of it, can match nothing
subject: hook
level: warning
let:
  is_lone_typo: item.kind == 'misspelt' && !contains(matcher_parts, item.meant)
  candidate: if(matched == 'tool', 'tool name', join(' ', [event, 'value']))
  advice: if(item.meant, join('', ['; did you mean "', item.meant, '"?']), '')
forbid: if(never_fires, dead_parts[:1], dead_parts)
where: never_fires || is_lone_typo || item.kind == 'server'
at: matcher
cases:
  - if: never_fires
    message: 'This hook never runs in {host_name}: no {candidate} matches "{matcher}"{advice}'
message: 'This hook misses some calls in {host_name}: no {candidate} matches "{item.text}"{advice}'
help: |
  Match the tool's name alone, as this host spells it, and look at its arguments in the script.

  Matchers are case-sensitive. All tools of an MCP server are `mcp__server__.*`. Only Claude Code takes commas, and
  outside tool events Gemini CLI takes a single value.
blind_spots:
  - A tool name that resembles no known one is taken to exist.
  - A pattern with lookaround is not tried.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash(git *)", "hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [
            {"type": "command", "command": "date"}]}]}}
      says: '"Bash"'
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "mcp__docs", "hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        .gemini/settings.json: |
          {"hooks": {"SessionStart": [{"matcher": "startup|resume", "hooks": [
            {"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Edit, Write", "hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "mcp__docs__.*", "hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|run_shell_command", "hooks": [
            {"type": "command", "command": "date"}]}]}}
