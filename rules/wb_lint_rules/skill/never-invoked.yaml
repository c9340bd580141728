summary: Neither the model nor the user may start a skill
subject: skill
level: note
assert: data."user-invocable" != false || data."disable-model-invocation" != true || !contains(hosts, 'claude-code')
at: data."user-invocable"
message: '"disable-model-invocation" is true and "user-invocable" is false, so nobody can start the skill in Claude Code'
help: Remove one of the two keys. Text that only other skills read belongs in a file that they link to.
blind_spots: [Only the values `true` and `false` are compared; Claude Code takes `yes` and `no` too.]
examples:
  fails:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nuser-invocable: false\ndisable-model-invocation: true\n---\n"
  passes:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nuser-invocable: false\ndisable-model-invocation: false\n---\n"
