summary: A skill refers to a file outside what gets installed
subject: definition
level: warning
forbid: references[?state == 'outside' && context != 'sample' && !is_repeat]
where: kind == 'skill' || item.form == 'anchored'
cases:
  - if: item.is_other_skill
    level: note
    message: '"{item.written}" is outside what is installed with the {kind}, so it is there only if that other skill is installed beside it'
  - {if: "!hosts", level: note}
message: '"{item.written}" is outside what is installed with the {kind}, so no installed copy has it'
cause: "{path} names files outside what is installed with it"
identity: item.written
help: |
  Copy the file into the skill's folder, or link to it by its full URL.

  A skill in a host's own folder is read in place, and may use any file of the project. A plugin is copied from its
  root. Any other skill is copied on its own, unless the README has the whole repository cloned or linked to a host's folder.
blind_spots:
  - An installer that copies more than the skill's folder is not known.
  - shared: wording
examples:
  given:
    docs/order.md: "Standard library first.\n"
    skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nKeep [the order](../../docs/order.md).\n"
  fails:
    - files: {}
    - about: Only the skill's folder is installed.
      level: warning
      files: {README.md: "ln -s $PWD/skills/tidy ~/.claude/skills/\n"}
    - about: The file is at the repository's root, and not in the skill.
      level: warning
      files:
        references/order.md: "Standard library first.\n"
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead `references/order.md`.\n"
  passes:
    - about: The whole repository is what users install.
      files: {README.md: "git clone https://example.com/kit.git ~/.claude\n"}
    - about: The README that the skill names is the project's, and its own is for its maintainers.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nUpdate README.md too.\n"
        skills/tidy/README.md: "Keep [the order](../../docs/order.md).\n"
    - about: The plugin ships the whole repository.
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
