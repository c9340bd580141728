summary: A skill has keys that neither the specification nor a host defines
subject: skill
level: note
opt_in: true
let:
  foreign_keys: unknown_keys[?!meant]
assert: length(foreign_keys) == `0`
at: foreign_keys | [0]
message: "No host reads {foreign_keys[].key}, and the specification's validator rejects a skill with other keys"
cause: Skills in "{collection}" have keys that no host reads, and the specification's validator rejects them
help: |
  Move such keys under `metadata`, with text as their values.

  The command-line hosts ignore them. The reference validator and the upload to claude.ai reject the skill.
blind_spots:
  - shared: newer-keys
examples:
  fails:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nversion: 2\n---\n"
  passes:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nmodel: haiku\nmetadata: {version: '2'}\n---\n"
