summary: Claude Code cuts a skill's description and when_to_use short
subject: skill
level: note
let:
  listed: sum([description, data.when_to_use][?type(@) == 'string'].length(trim(@)))
when: data.when_to_use != null && contains(hosts, 'claude-code') && !overruns
assert: listed <= `1536`
at: data.when_to_use
message: '"description" and "when_to_use" have {listed} characters, and Claude Code lists only the first 1536'
identity: kind
help: Shorten them, and put the main use first.
blind_spots: [A user's settings can change the length.]
examples:
  fails:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: x{{hex:800}}\nwhen_to_use: x{{hex:800}}\n---\n"
  passes:
    - files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: x{{hex:800}}\nwhen_to_use: Often.\n---\n"
