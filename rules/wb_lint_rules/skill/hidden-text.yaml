summary: A file holds characters that a model reads and a reviewer cannot see
subject: definition
level: warning
let:
  characters: counted(item.count, join(' ', ['invisible', item.kind, 'character']))
forbid: hidden_text
cases:
  # Copied prose often has one. It takes an override, or a pair, to reorder what a reviewer reads.
  - if: item.kind == 'direction' && item.count == `1` && !contains(['U+202D', 'U+202E'], item.first)
    level: note
    message: The file holds one invisible direction character, {item.first}
  - if: item.kind == 'direction'
    message: The file holds {characters}, starting with {item.first}, which can show a reviewer other text than the model gets
message: The file holds {characters}, starting with {item.first}, which can carry instructions that a reviewer cannot see
identity: "[item.kind, item.count]"
cause: Files hold invisible {item.kind} characters, starting with {item.first}
help: |
  Find out where the characters came from, and delete them.

  Tag characters spell ASCII text that no editor draws. Long runs of variation selectors or zero-width characters can
  encode it. Direction controls reorder what is shown.
blind_spots:
  - Text in HTML comments, in images and in look-alike letters is not sought.
  - Embeddings and isolates are accepted on any line that has right-to-left letters.
examples:
  fails:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nSort.\U000E0068\U000E0069\n"
    - files:
        .claude/commands/tidy.md: "Run \u202Ehs.ydit\u202C now.\n"
  passes:
    - about: A flag, a joined emoji and Hebrew round an English word.
      files:
        .claude/commands/tidy.md: "\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F \U0001F469\u200D\U0001F4BB\nהרץ \u2066git\u2069 עכשיו\n"
