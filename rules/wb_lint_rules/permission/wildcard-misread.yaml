summary: A wildcard in a Bash rule does not mean what it seems to
subject: permission
level: warning
let:
  pattern: specifier || ''
  is_prefix: ends_with(pattern, ':*')
  has_early_marker: matches(pattern, '^[\w./-]+( [\w./-]+)*:\*.') && !is_prefix
  # The names of tasks and of ports hold a colon, as in `npm run test:*`.
  colon_may_be_meant: matches(pattern, '^(npm|pnpm|yarn|bun|mise|task|composer|php|(\S*/)?(rake|rails|gradlew?|mvnw?)) [^:]+:|localhost:')
  has_plain_star: is_prefix && matches(pattern, '(^|[^\\])\*.*:\*$')
  star_may_be_meant: matches(pattern, '^(sudo )?(rm|chmod|chown) [^*]*[ /.]\*:\*$')
  spans_commands: "!is_prefix && contains(pattern, '*') && matches(pattern, '^[^\"\\x27]*(&&|\\|\\||[^\\\\]; |(^|[^=-])>| < )')"
when: host == 'claude-code' && tool == 'Bash' && in_effect
assert: '!(has_early_marker && !colon_may_be_meant) && !has_plain_star && !spans_commands'
level_from: if(decision == 'allow' || (has_plain_star && star_may_be_meant), 'note', null)
cases:
  - if: has_plain_star
    message: '{text} matches only a command with a real star in it: before a closing ":*", a star is no wildcard'
    cause: '{path} has {decision} rules that mix "*" with a closing ":*", where a star is no wildcard'
    help: Write `*` in place of the closing `:*`.
    blind_spots: ['The star may be meant as it stands, as in `rm -rf *`.']
  - if: spans_commands
    message: '{text} misses the line that it spells out: a rule with a wildcard sees one command at a time, without its redirections'
    cause: '{path} has {decision} rules whose wildcards are meant to span a redirection or several commands'
    help: Write a rule for each command. To protect a file from `>`, deny `Edit(path)`.
    blind_spots: [The rule does match where the operator stands inside quotes.]
message: '{text} matches only a command with that colon in it: ":*" marks a prefix only at the end of a rule'
cause: '{path} has {decision} rules with ":*" before their end, where the colon must be matched too'
identity: label
help: Write a space in place of the colon.
blind_spots:
  - The colon may be part of the command, as in the name of a task.
examples:
  fails:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Bash(git push:* --force)"]}}'}
      says: with that colon
      level: warning
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Bash(kubectl * delete:*)"]}}'}
      says: a real star
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Bash(echo * > .env)"]}}'}
      says: one command at a time
    - files: {.claude/settings.json: '{"permissions": {"deny": ["Bash(rm -rf /*:*)"]}}'}
      level: note
    - files: {.claude/settings.json: '{"permissions": {"allow": ["Bash(cd web && npm test*)"]}}'}
      level: note
  passes:
    - files:
        .claude/settings.json: |
          {"permissions": {"deny": [
            "Bash(git push * --force)", "Bash(npm run db:* --prod)", "Bash(scp *:* *)", "Bash(curl * | sh)"]}}
