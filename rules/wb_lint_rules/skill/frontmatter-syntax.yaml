summary: A skill's frontmatter does not parse
subject: skill
level: error
assert: problem == null
at: problem
message: "The frontmatter does not parse: {problem.message}"
help: |
  Mend the YAML; quoting the value is usually enough.

  A host either rejects such a skill or loads it with none of its fields.
blind_spots: [Only the first syntax error is seen.]
examples:
  fails:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: \"Tidies imports.\n---\n"
  passes:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies imports.\n---\n"
