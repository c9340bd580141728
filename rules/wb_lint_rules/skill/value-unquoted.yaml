summary: A frontmatter value needs quotes to be read as text
subject: definition
level: error
let:
  fault: >-
    (item.cause == 'colon' && 'holds a colon')
    || (item.cause == 'brackets' && 'starts with a bracket')
    || 'starts with a sign that YAML reserves'
forbid: unquoted_values
where: item.cause != 'brackets' || length(item.reaction.hosts) > `0`
cases:
  - {if: item.reaction.fails_on == 'some', level: warning}
  - {if: item.reaction.fails_on == 'none', level: note}
message: 'The value of "{item.key}" {fault} and has no quotes: {item.reaction.effect}'
cause: 'In "{collection}", values of "{item.key}" need quotes: {item.reaction.effect_on_all}'
identity: item.key
help: |
  Put the whole value in double quotes.

  To YAML, `: ` starts a mapping and `[` starts a list. Some hosts repair such a line and others drop the file.
blind_spots:
  - A value that runs over several lines is reported as a syntax error instead.
  - shared: hosts-in-use
fix:
  summary: Quote the value
  operation: replace
  with: item.quoted
examples:
  fails:
    - level: error
      files:
        .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nargument-hint: [file]\n---\n"
    - level: note
      files:
        .gemini/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Use when: imports are untidy\n---\n"
  passes:
    - files:
        .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies at 9:30.\nargument-hint: '[file]'\n---\n"
    - about: Only Claude Code reads this folder, and it accepts the brackets.
      files:
        .claude/commands/tidy.md: "---\nargument-hint: [file] [style]\n---\n"
