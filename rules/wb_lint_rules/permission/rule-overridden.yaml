summary: A rule never decides, because another wins for all that it matches
subject: permission
level: warning
assert: overridden_by == null
level_from: if(file.is_personal || (decision == 'ask' && overridden_by.decision == 'deny'), 'note', null)
related: '[overridden_by.place]'
message: The {decision} rule {text} never applies, because the {overridden_by.decision} rule {overridden_by.text} wins
cause: '{path} has {decision} rules that never apply, because {overridden_by.decision} rules win over them'
identity: label
help: |
  Narrow the rule that wins, or delete the other.

  Deny wins over ask, and ask over allow, however narrow the weaker rule is. In Gemini CLI the higher priority wins.
blind_spots:
  - A rule is reported only if it is seen to lose for each call that it matches. One with a regular expression is not.
  - shared: outer-settings
examples:
  fails:
    - files:
        .claude/settings.json: '{"permissions": {"allow": ["Read(.env.example)"], "deny": ["Read(.env.*)"]}}'
      says: the deny rule Read(.env.*) wins
    - files:
        .codex/rules/team.rules: |
          prefix_rule(pattern = ["git", "push"], decision = "prompt")
          prefix_rule(pattern = ["git", "push", "--dry-run"])
      says: the ask rule
  passes:
    - about: the narrow rule is the one that denies
      files:
        .claude/settings.json: '{"permissions": {"allow": ["Bash(git push *)"], "deny": ["Bash(git push -f *)"]}}'
