summary: A skill's file is not where, or not named as, hosts look for it
subject: skill
level: error
level_from: placement_reaction.level
when: "!crowd || crowd.is_first"
related: crowd.others || `[]`
assert: file_name == 'SKILL.md' && placement == 'scanned'
message: >-
  {if(crowd && file_name != 'SKILL.md',
  join('', ['The skill is one of ', to_string(crowd.count), ' in "', to_string(crowd.folder), '" with no folder of their own']),
  if(placement == 'no-folder', 'The skill has no folder of its own',
  if(file_name != 'SKILL.md', join('', ['The file is named "', file_name, '", not "SKILL.md"']),
  if(crowd, join('', ['The skill is one of ', to_string(crowd.count), ' that lie too deep in "', to_string(crowd.folder), '"']),
  if(placement == 'grouped', 'The skill is more than one folder below "skills"',
  'The skill is not in the folder that hosts scan')))))}: {placement_reaction.effect}
identity: "[file_name, placement, crowd.count]"
help: |
  Move the file to `skills/NAME/SKILL.md`, in exactly that letter case, under the host's folder or the plugin's root.
  A plugin can instead list a group's folder under `skills` in its manifest.

  On a disk that ignores letter case, rename with `git mv`, or git keeps the old name.
blind_spots:
  - An installer or a user's settings may make a host read other folders.
  - Outside a folder called `skills`, a `skill.md` is taken for documentation unless its `name` is that of its folder.
examples:
  fails:
    - level: error
      files:
        .claude/skills/tidy/skill.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - level: error
      says: no folder of its own
      files:
        .claude/skills/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - level: warning
      says: Gemini CLI
      files:
        .agents/skills/code/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - says: README.md
      files:
        .claude/skills/tidy/README.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - says: not in the folder
      files:
        .claude/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - says: not in the folder
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        .claude-plugin/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - files:
        tidy/skill.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        skills/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  passes:
    - files:
        .claude/skills/tidy-workspace/skill-snapshot/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - files:
        .codex/skills/code/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
        docs/skill.md: "How to write a skill.\n"
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "skills": "./skills/code"}'
        skills/code/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
