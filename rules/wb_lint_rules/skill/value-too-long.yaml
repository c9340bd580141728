summary: A skill's name, description or compatibility is over its limit
subject: skill
level: error
forbid: overruns
cases:
  - {if: item.reaction.fails_on == 'some', level: warning}
  - {if: item.reaction.fails_on == 'none', level: note}
message: '"{item.key}" has {item.length} characters, and the limit is {item.limit}: {item.reaction.effect}'
cause: 'Skills in "{collection}" have a "{item.key}" of over {item.limit} characters: {item.reaction.effect_on_all}'
identity: item.key
help: Shorten the value, and move the detail to the body, which is read once the skill is picked.
blind_spots:
  - Characters are counted as Unicode code points; a host written in JavaScript counts an emoji as two.
  - shared: hosts-in-use
examples:
  fails:
    - level: error
      files:
        .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: x{{hex:1024}}\n---\n"
  passes:
    - files:
        .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: >\n  é{{hex:1023}}\n---\n"
