summary: A SKILL.md is a symlink, which a host does not follow
subject: skill-link
level: error
when: reaction.fails_on != 'none'
assert: "!target_exists"
cases:
  - {if: reaction.fails_on == 'some', level: warning}
message: "The file is a symlink: {reaction.effect}"
cause: 'Skills in "{collection}" have a symlink as their SKILL.md: {reaction.effect_on_all}'
identity: target
help: Link the skill's whole folder instead. Every host follows that.
blind_spots:
  - shared: hosts-in-use
examples:
  given:
    skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  fails:
    - level: error
      files:
        .codex/skills/tidy/SKILL.md: {symlink: ../../../skills/tidy/SKILL.md}
  passes:
    - files:
        .codex/skills/tidy: {symlink: ../../skills/tidy}
        .claude/skills/tidy/SKILL.md: {symlink: ../../../skills/tidy/SKILL.md}
