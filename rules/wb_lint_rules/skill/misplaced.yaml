summary: A skill's file is not where, or not named as, hosts look for it
subject: skill
level: error
let:
  reaction: placement_reaction
  is_misnamed: file_name != 'SKILL.md'
  fault: >-
    (placement == 'no-folder' && 'The skill has no folder of its own')
    || (is_misnamed && join('', ['The file is named "', file_name, '", not "SKILL.md"']))
    || (placement == 'grouped' && 'The skill is more than one folder below "skills"')
    || 'The skill is not in the folder that hosts scan'
assert: file_name == 'SKILL.md' && placement == 'scanned'
cases:
  - {if: text == '', level: note}
  - {if: reaction.fails_on == 'some', level: warning}
  - {if: reaction.fails_on == 'none', level: note}
message: "{fault}: {reaction.effect}. It belongs at {right_path}"
cause: 'Skills in "{collection}" are not laid out as skills/NAME/SKILL.md: {reaction.effect_on_all}'
identity: "[file_name, placement, `null`]"
help: |
  Move the file to `skills/NAME/SKILL.md`, in exactly that letter case, under the host's folder or the plugin's root.
  A plugin can instead list a group's folder under `skills` in its manifest.

  Use `git mv`. It refuses to overwrite a skill that is there already, and it records a change of letter case.
blind_spots:
  - An installer or a user's settings may make a host read other folders.
  - Outside a folder called `skills`, a `skill.md` is taken for documentation.
  - shared: hosts-in-use
examples:
  fails:
    - level: error
      files:
        .claude/skills/tidy/skill.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - level: error
      says: It belongs at .claude/skills/tidy/SKILL.md
      files:
        .claude/skills/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - level: warning
      says: Gemini CLI does not load it. It belongs at .agents/skills/tidy/SKILL.md
      files:
        .wb-lint.yaml: "hosts: [codex, gemini]\n"
        .agents/skills/code/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - says: README.md
      files:
        .claude/skills/tidy/README.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - says: It belongs at .claude/skills/tidy/SKILL.md
      files:
        .claude/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - says: It belongs at skills/tidy/SKILL.md
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        .claude-plugin/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        skills/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  passes:
    - about: A page that shows what frontmatter looks like.
      files:
        .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
        .claude/skills/preamble.md: "Start each skill with:\n\n```\ndescription: What it does\n```\n"
    - files:
        .claude/skills/tidy-workspace/skill-snapshot/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    - files:
        .codex/skills/code/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
        docs/skill.md: "How to write a skill.\n"
    - files:
        .claude-plugin/plugin.json: '{"name": "kit", "skills": "./skills/code"}'
        skills/code/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
