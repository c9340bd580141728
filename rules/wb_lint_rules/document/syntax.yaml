summary: A file that a team's own rule reads does not parse
subject: named-document
level: error
when: matches(path, '(?i)[.](jsonc?|jsonl|ndjson|ya?ml|toml|md|mdc|mdx|markdown)$')
assert: problem == null
at: problem
message: "The file does not parse, so the rules for it cannot run: {problem.message}"
help: Mend the syntax, or narrow the `files` of the rule that names this file.
blind_spots: [Only the first syntax error is seen.]
examples:
  given:
    .wb-lint.yaml: "packs: [team]\n"
    team/owner-missing.yaml: |
      {summary: No owner, subject: document, files: [service.json], level: error, assert: data.owner != null,
       message: No owner, help: Name one., blind_spots: [The owner may have left.],
       examples: {fails: [{files: {}}], passes: [{files: {}}]}}
  fails:
    - files: {service.json: '{"owner": "platform",}'}
      says: trailing comma
  passes:
    - files: {service.json: '{"owner": "platform"}'}
