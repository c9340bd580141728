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
when: flaw != null && !is_comment && length(file.rejections) == `0`
assert: flaw == null
level_from: (is_minor && 'note') || (is_doubtful && 'warning') || null
cases:
  - if: is_spare
    message: '{text} matches nothing, but {stand_in.text} does its job'
    cause: '{path} has rules that match nothing, beside others that do their job'
    help: Delete the rule.
  - if: flaw.kind == 'path-not-consulted'
    message: '{text} {effect} nothing: {host_name} holds paths only against Read and Edit rules{advice}'
    cause: '{path} has {tool}(path) rules under "{decision}", which {host_name} never consults'
  - if: flaw.kind == 'unknown-tool'
    message: '{text} {effect} nothing: {host_name} has no tool "{tool}"{advice}'
    cause: '{path} has {decision} rules for "{tool}", which is no tool of {host_name}'
  - if: flaw.kind == 'malformed'
    message: '"{text}" {effect} nothing: {host_name} takes only Tool or Tool(specifier){advice}'
    cause: '{path} has entries under "{decision}" that are no rules'
  - if: flaw.kind == 'several-rules'
    message: '{text} {effect} nothing: an entry holds one rule, so give each its own'
  - if: flaw.kind == 'main-parameter'
    message: "{text} {effect} nothing: a tool's main parameter is not named in a rule{advice}"
  - if: flaw.kind == 'mcp-argument'
    message: '{text} {effect} nothing: {host_name} skips an MCP rule with such parentheses{advice}'
  - if: flaw.kind == 'argument-not-read'
    message: '{text} {effect} nothing: this list takes only names of tools; use a policy with commandPrefix'
  - if: flaw.kind == 'wildcard-tool'
    message: '{text} {effect} nothing: {host_name} takes no wildcard at that place in the name of a tool'
  - if: flaw.kind == 'literal-star'
    message: '{text} {effect} nothing: a star is no wildcard here, and a prefix needs none{advice}'
  - if: flaw.kind == 'space-in-word'
    message: '{text} {effect} nothing: each element is one word, and no program has such a name{advice}'
  - if: flaw.kind == 'trailing-space'
    message: '{text} {effect} nothing: the space at the end of the command must be matched too{advice}'
  - if: flaw.kind == 'anchored-regex'
    message: '{text} {effect} nothing: the pattern is held against JSON, so ^ and $ never match{advice}'
  - if: flaw.kind == 'invalid-regex'
    message: '{text} {effect} nothing: the pattern is not RE2, which has no lookaround or backreference'
  - if: flaw.kind == 'not-a-domain'
    message: '{text} {effect} nothing: WebFetch takes "domain:" and the name of a host, without a scheme or path{advice}'
  - if: flaw.kind == 'variable'
    message: '{text} {effect} nothing: variables in a path are not expanded{advice}'
  - if: flaw.kind == 'braces'
    message: '{text} {effect} nothing: braces in a path are not expanded, so give each name its own rule'
  - if: flaw.kind == 'prefix-marker'
    message: '{text} {effect} nothing: ":*" is for commands, and in a path the colon is part of the name{advice}'
  - if: flaw.kind == 'parent-folder'
    message: '{text} {effect} nothing: ".." in a path is not followed, so start it with // or ~/'
  - if: flaw.kind == 'backslash'
    message: '{text} {effect} nothing on Linux or a Mac: a backslash does not separate folders{advice}'
    blind_spots: [Windows was not measured.]
message: '{text} {effect} nothing'
cause: '{path} has {decision} rules that match nothing, all for the same reason ({flaw.kind})'
identity: label
help: |
  Write the rule as the host reads it.

  A rule that should deny or ask is an error. One that should allow is a warning, since the host then only asks more
  often, and a note in one person's local settings.
blind_spots:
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
    - files: {.gemini/settings.json: '{"tools": {"exclude": ["run_shell_command(rm)"]}}'}
      says: only names of tools
    - files: {.cursor/cli.json: '{"permissions": {"deny": ["Bash(rm)"]}}'}
      says: write Shell(rm)
      level: warning
  passes:
    - files:
        .claude/settings.json: |
          {"permissions": {"deny": ["# Builds", "Edit(/dist/**)", "Write", "Bash(curl * | sh)", "mcp__*", "NewTool"]}}
        .cursor/cli.json: '{"permissions": {"deny": ["Write(dist/**)"]}}'
