# Each pack with `document` rules gets this one too, over the files of those.
summary: A file that this pack's rules read does not parse
subject: document
level: error
when: matches(name, '(?i)[.](jsonc?|jsonl|ndjson|ya?ml|toml|md|mdc|mdx|markdown)$')
assert: problem == null
at: problem
message: "The file does not parse, so the rules for it cannot run: {problem.message}"
help: Mend the syntax, or narrow the `files` of the rule that names this file.
blind_spots: [Only the first syntax error is seen.]
examples:
  fails:
    - files: {service.json: '{"owner": "platform",}'}
  passes:
    - files: {service.json: '{"owner": "platform"}'}
