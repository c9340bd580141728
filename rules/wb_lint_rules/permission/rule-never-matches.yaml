summary: The host skips a permission rule, or no call can match it
subject: permission
level: error
let:
  is_comment: matches(text, '^\s*(//\s|//[-=]|#|--|==|_|$)')
  effect: (decision == 'ask' && 'asks for') || (decision == 'deny' && 'denies') || 'allows'
  is_spare: stand_in != null
  is_minor: is_spare || (decision == 'allow' && file.is_personal)
  is_doubtful: decision == 'allow' || host == 'cursor' || flaw.kind == 'backslash'
  advice: if(flaw.instead, join('', ['; write ', flaw.instead || '']), '')
  kind: flaw.kind
  reasons: >-
    {
      "malformed": 'a rule is written Tool or Tool(specifier)',
      "several-rules": 'an entry holds only one rule',
      "unknown-tool": join('', [host_name, ' has no tool "', tool, '"']),
      "wildcard-tool": 'the name of a tool takes no wildcard at that place',
      "path-not-consulted": 'only Read and Edit rules can match a path',
      "main-parameter": 'a rule does not name the main parameter of its tool',
      "mcp-argument": 'an MCP rule with such parentheses is skipped',
      "argument-not-read": 'this list takes only names of tools, and a command needs a policy',
      "literal-star": 'a star is no wildcard here, and a prefix needs none',
      "colon-for-space": 'a space, not a colon, stands between a program and its arguments',
      "regex": 'the rule is no regular expression, and its only wildcard is *',
      "space-in-word": 'each element is held against one word of the command',
      "trailing-space": 'the space at the end of the command would have to be matched too',
      "anchored-regex": 'the pattern is held against JSON, where ^ and $ never match a command',
      "invalid-regex": 'the pattern is not RE2, which has no lookaround or backreference',
      "not-a-domain": 'WebFetch takes "domain:" and the name of a host, without a scheme or path',
      "variable": 'variables in a path are not expanded',
      "braces": 'braces in a path are not expanded',
      "prefix-marker": '":*" is for commands, and in a path the colon is part of the name',
      "parent-folder": '".." in a path is not followed',
      "backslash": 'a backslash separates no folders on Linux or a Mac'
    }
  reason: entries(reasons)[?key == kind] | [0].value
when: flaw != null && !is_comment && file.is_loaded
assert: flaw == null
level_from: (is_minor && 'note') || (is_doubtful && 'warning') || null
cases:
  - if: is_spare
    message: '{text} matches nothing, but {stand_in.text} does its job'
    cause: '{path} has rules that match nothing, beside others that do their job'
    help: Delete the rule.
message: '{text} {effect} nothing: {reason}{advice}'
cause: '{path} has {decision} rules that match nothing: {reason}'
identity: label
help: |
  Write the rule as the host reads it.

  A rule that should deny or ask is an error. One that should allow is a warning, since the host then only asks more
  often, and a note in one person's local settings.
blind_spots:
  - Another version of the host may read the rule differently.
  - A tool name that is like no known one may be new, and is not reported.
  - shared: outer-settings
fix:
  summary: Use Edit, which covers each tool that writes
  when: flaw.kind == 'path-not-consulted' && tool != 'Glob' && decision != 'allow' && !is_spare
  operation: replace
  find: join('', ['"', tool, '('])
  with: "'\"Edit('"
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Write(/dist/**)"]}}'}
      says: write Edit(/dist/**)
      level: error
    - about: the Edit rule beside it protects the folder
      files: {.claude/settings.json: '{"permissions": {"deny": ["Write(/dist/**)", "Edit(dist/**)"]}}'}
      level: note
    - files: {.claude/settings.json: '{"permissions": {"allow": ["WebFetch(https://example.com/*)"]}}'}
      says: write WebFetch(domain:example.com)
      level: warning
    - files: {.claude/settings.local.json: '{"permissions": {"allow": ["mcp__*"]}}'}
      level: note
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Read($HOME/.ssh/**)"]}}'}
      says: write Read(~/.ssh/**)
    - files: {.claude/settings.json: '{"permissions": {"ask": ["terraform apply"]}}'}
      says: asks for nothing
    - files: {.codex/rules/team.rules: 'prefix_rule(pattern = ["npm publish"], decision = "forbidden")'}
      says: write ["npm", "publish"]
    - files: {.codex/rules/team.rules: 'prefix_rule(pattern = ["git", "reset --hard"], decision = "prompt")'}
      says: write ["git", "reset", "--hard"]
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Bash(npm:publish*)"]}}'}
      says: write Bash(npm publish*)
    - files: {.gemini/settings.json: '{"tools": {"exclude": ["run_shell_command(rm)"]}}'}
      says: only names of tools
    - files: {.cursor/cli.json: '{"permissions": {"deny": ["Bash(rm)"]}}'}
      says: write Shell(rm)
      level: warning
  passes:
    - files:
        .claude/settings.json: |
          {"permissions": {"deny": ["# Builds", "Edit(/dist/**)", "Write", "Bash(curl * | sh)", "mcp__*", "NewTool"]}}
        .codex/rules/team.rules: 'prefix_rule(pattern = ["sh", "-c", "make -j"], decision = "prompt")'
        .cursor/cli.json: '{"permissions": {"deny": ["Write(dist/**)"]}}'
