summary: A file that registers hooks does not parse
subject: hook-file
level: error
assert: problem == null
at: problem
message: "None of this file's hooks load: {problem.message}"
help: Mend the syntax.
blind_spots: [Only the first syntax error is seen.]
examples:
  fails:
    - files: {.claude/settings.json: '{"hooks": {},}'}
      says: trailing comma
  passes:
    - files: {.claude/settings.json: '{"hooks": {}}'}
