summary: A host's settings, or a file of hooks, does not parse
subject: hook-file
level: error
when: is_read && (kind == 'settings' || kind == 'hooks')
assert: problem == null
at: problem
message: '{in_words(hosts)} cannot load this file: {problem.message}'
help: Mend the syntax. Until then, none of its hooks or settings apply.
blind_spots:
  - Only the first syntax error is seen.
examples:
  fails:
    - files:
        .claude/settings.json: '{"hooks": {},}'
      says: trailing comma
  passes:
    - files:
        .claude/settings.json: '{"hooks": {}}'
    - files:
        .gemini/settings.json: |
          // Ours.
          {}
