summary: Neither the model nor the user may start a skill
subject: skill
level: note
let:
  hidden_from_user: contains(['false', 'no', 'off', '0'], lower(to_string(data."user-invocable")))
  hidden_from_model: contains(['true', 'yes', 'on', '1'], lower(to_string(data."disable-model-invocation")))
when: data."user-invocable" != null && contains(hosts, 'claude-code')
assert: "!hidden_from_user || !hidden_from_model"
at: data."user-invocable"
message: '"disable-model-invocation" is true and "user-invocable" is false, so nobody can start the skill in Claude Code'
help: Remove one of the two keys. Text that only other skills read belongs in a file that they link to.
blind_spots: [Another skill may still read the file by its path.]
examples:
  fails:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nuser-invocable: false\ndisable-model-invocation: true\n---\n"
    - files:
        .claude/skills/tidy/SKILL.md: "---\nuser-invocable: no\ndisable-model-invocation: yes\n---\n"
  passes:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nuser-invocable: false\ndisable-model-invocation: false\n---\n"
