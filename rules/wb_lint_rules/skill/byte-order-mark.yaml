summary: A skill starts with a byte order mark
subject: skill
level: error
assert: "!has_bom"
cases:
  - {if: reactions.byte_order_mark.fails_on == 'some', level: warning}
  - {if: reactions.byte_order_mark.fails_on == 'none', level: note}
message: "An invisible byte order mark comes before the frontmatter: {reactions.byte_order_mark.effect}"
cause: 'Skills in "{collection}" start with a byte order mark: {reactions.byte_order_mark.effect_on_all}'
identity: kind
help: Save the file as UTF-8 without a byte order mark.
blind_spots:
  - Releases of a host older than those in the documentation may reject the mark too.
  - shared: hosts-in-use
fix:
  summary: Remove the byte order mark
  operation: remove-bom
examples:
  fails:
    - level: error
      files:
        .codex/skills/tidy/SKILL.md: "\uFEFF---\nname: tidy\ndescription: Tidies imports.\n---\n"
    - level: note
      files:
        .claude/skills/tidy/SKILL.md: "\uFEFF---\nname: tidy\ndescription: Tidies imports.\n---\n"
  passes:
    - files:
        .codex/skills/tidy/SKILL.md: "---\r\nname: tidy\r\ndescription: Tidies imports.\r\n---\r\n"
