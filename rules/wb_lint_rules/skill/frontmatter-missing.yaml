summary: A skill or subagent does not start with frontmatter
subject: definition
level: error
let:
  reaction: reactions.no_frontmatter
  not_recognised: join('', ['The frontmatter is not recognised, because ', late_frontmatter.cause])
  fault: if(late_frontmatter, not_recognised, join('', ['The ', kind, ' has no frontmatter']))
assert: has_frontmatter || (!needs_frontmatter && late_frontmatter == null)
at: late_frontmatter
cases:
  # `skill/misplaced` reports its name.
  - {if: "kind == 'skill' && !ends_with(path, 'SKILL.md')", level: note}
  - {if: reaction.fails_on == 'some', level: warning}
  - {if: reaction.fails_on == 'none', level: note}
message: "{fault}: {reaction.effect}"
cause: 'Files in "{collection}" do not start with frontmatter: {reaction.effect_on_all}'
identity: kind
help: |
  Make `---` the very first line, then give `name` and `description`, and close with another `---`. Move a comment or
  a title below that.
blind_spots:
  - shared: hosts-in-use
  - A file without frontmatter in a subfolder of `agents` is taken for documentation.
examples:
  fails:
    - level: error
      says: a comment comes before it
      files:
        .agents/skills/tidy/SKILL.md: "<!-- generated -->\n---\nname: tidy\ndescription: Tidies imports.\n---\n"
    - level: warning
      says: Cursor was not measured
      files:
        .cursor/skills/tidy/SKILL.md: "Tidy the imports.\n"
    - says: a blank line
      files:
        .claude/commands/tidy.md: "\n---\ndescription: Tidies imports.\n---\n"
    - files:
        .claude/agents/tidy.md: "You tidy imports.\n"
  passes:
    - about: A page that a subagent reads.
      files:
        .claude/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead import-order.md first.\n"
        .claude/agents/import-order.md: "Standard library first.\n"
    - files:
        .claude/commands/tidy.md: "Tidy the imports.\n"
        .claude/agents/README.md: "Our subagents.\n"
