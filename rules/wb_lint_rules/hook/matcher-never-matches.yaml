summary: A matcher, or a part of it, can match nothing
subject: hook
level: error
let:
  is_lone_typo: item.kind == 'misspelt' && !contains(matcher_parts, item.meant)
  candidate: if(matched == 'tool', 'tool name', join(' ', [event, 'value']))
  advice: if(item.meant, join('', ['; did you mean "', item.meant, '"?']), '')
forbid: if(never_fires, dead_parts[:1], dead_parts)
where: never_fires || is_lone_typo || item.kind == 'server'
at: matcher
cases:
  - if: never_fires && item.kind == 'retired'
    level: note
    message: 'This hook never runs in {host_name}, which no longer has the tool "{matcher}"'
  - if: never_fires && is_shared
    level: warning
  - {if: "never_fires && host == 'cursor'", blind_spots: [shared: cursor]}
  - if: '!never_fires'
    level: warning
    message: 'This hook misses some calls in {host_name}: no {candidate} matches "{item.text}"{advice}'
message: 'This hook never runs in {host_name}: no {candidate} matches "{matcher}"{advice}'
cause: 'In {host_name}, no {candidate} matches "{if(never_fires, matcher, item.text)}"{advice}'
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
    - about: Codex's model calls its shell by another name than its hooks see
      files:
        .codex/hooks.json: |
          {"hooks": {"PreToolUse": [{"matcher": "shell|exec_command", "hooks": [
            {"type": "command", "command": "date"}]}]}}
      says: '"Bash"'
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
