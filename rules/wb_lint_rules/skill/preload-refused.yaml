summary: A subagent preloads a skill that the model may not start
subject: definition
level: warning
forbid: preloaded_skills
where: contains(['true', 'yes', 'on', '1'], lower(to_string(item.data."disable-model-invocation")))
message: The skill "{item.name}" has "disable-model-invocation", so Claude Code starts this subagent without it
cause: The skill {item.file} has "disable-model-invocation", so Claude Code starts the subagents that preload it without it
identity: item.name
help: |
  Remove `disable-model-invocation` from the skill, or take the skill off the list.

  To keep a skill out of the user's menu and still preload it, give it `user-invocable: false`.
blind_spots: [Only a skill of the subagent's own project or plugin is looked up, by the name of its folder.]
examples:
  given:
    .claude/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nskills: order, house-style\n---\n"
  fails:
    - files:
        .claude/skills/order/SKILL.md: "---\ndescription: Orders.\ndisable-model-invocation: true\n---\n"
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        agents/tidy.md: "---\r\nname: tidy\r\ndescription: Tidies.\r\nskills:\r\n  - kit:order\r\n---\r\n"
        skills/order/SKILL.md: "---\ndescription: Orders.\ndisable-model-invocation: true\n---\n"
  passes:
    - files:
        .claude/skills/order/SKILL.md: "---\ndescription: Orders.\nuser-invocable: false\n---\n"
