summary: Claude Code puts an argument in place of a variable of awk or the shell
subject: definition
level: warning
let:
  takes_arguments: data."argument-hint" || data.arguments || contains(text, '$ARGUMENTS')
  safe: if(item.inside == 'awk', join('', ['$(', to_string(item.number), ')']), join('', ['${', to_string(item.number), '}']))
forbid: placeholders[?inside]
cases:
  # A later number is replaced only if that many words follow the name.
  - {if: "!takes_arguments || item.number > `2`", level: note}
message: Claude Code replaces "${item.number}" in this {item.inside} code with an argument of the {kind}, so the model gets other code
cause: Claude Code replaces variables in the code of {path} with its arguments, so the model gets other code
identity: "[item.inside, item.number]"
help: |
  Write `$(1)` in awk and `${1}` in the shell. They mean the same there, and Claude Code leaves them alone.

  `$0` is the first word after the name of the skill or command, `$1` the second, and so on, in code blocks too.
blind_spots:
  - Only awk programs, the bodies of shell functions and `dirname $0` are recognised. Elsewhere `$1` is taken to be meant.
fix:
  summary: Write the variable so that Claude Code leaves it alone
  operation: replace
  with: safe
examples:
  fails:
    - level: warning
      files:
        .claude/commands/size.md: "Add up $ARGUMENTS with `awk -F: '{ n += $1 } END { print n }'`.\n"
    - level: note
      files:
        .claude/skills/greet/SKILL.md: "---\ndescription: Greets.\n---\n```sh\ngreet() {\n  echo \"$1\"\n}\n```\n"
  passes:
    - files:
        .claude/commands/size.md: "Add up $0 with `awk '{ n += $(1) }'`, then run `awk '{ print $1 }'`.\n"
        .codex/skills/size/SKILL.md: "---\ndescription: Adds up $ARGUMENTS.\n---\nRun `awk '{ n += $1 }'`.\n"
