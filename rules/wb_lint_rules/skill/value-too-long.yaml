summary: A skill's name, description or compatibility is over its limit
subject: skill
level: error
level_from: item.reaction.level
forbid: overruns
message: '"{item.key}" has {item.length} characters, and the limit is {item.limit}: {item.reaction.effect}'
identity: item.key
help: Shorten the value. Detail belongs in the body, which is read once the skill is picked.
blind_spots: [Characters are counted as Unicode code points; a host written in JavaScript counts an emoji as two.]
examples:
  fails:
    - level: error
      files:
        .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: x{{hex:1024}}\n---\n"
  passes:
    - files:
        .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: >\n  é{{hex:1023}}\n---\n"
