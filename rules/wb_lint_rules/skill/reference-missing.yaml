summary: A skill tells the agent to load or run a file that is not there
subject: definition
level: error
level_from: if(item.is_own_script || item.was_removed, null, 'warning')
forbid: loose_references
where: item.state == 'missing' || item.state == 'ignored'
not_run: unfollowed
message: >-
  The {kind} sends the agent to "{item.written}", which
  {if(item.state == 'ignored', 'git ignores, so that no other checkout has it', 'does not exist')}
identity: item.written
help: |
  Add the file, or mend the path. If it is a file of the user's project, say so in the same sentence; if it is an
  example, put it in a code block.

  An agent that finds no file usually goes on without it and makes the guidance up. It is an error for a script
  that is plainly the skill's own, and for a file that the change in hand removes; otherwise a warning.
blind_spots:
  - That every file is there shows that the skill loads, not that it works.
  - A path outside a link counts only if it starts with a folder such as `references` or `scripts`, or with a variable
    for the skill's or the plugin's folder. The words that mark an example or a project's file are English.
  - Files outside the skill's folder, templates, and what scripts import or open are not followed.
  - The paths in a page that names the address it was fetched from, or in another project's README, are not judged.
examples:
  given:
    skills/tidy/references/order.md: "Standard library first.\n"
  fails:
    - level: error
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRun `${CLAUDE_SKILL_DIR}/sort.sh`.\n"
    - level: error
      compare: true
      earlier: {skills/tidy/references/style.md: "No star imports.\n"}
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nFollow [this](references/style.md).\n"
    - level: warning
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead `references/style.md` first.\n"
    - about: Through a file that the skill links to.
      says: groups.md
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nKeep [the order](references/order.md).\n"
        skills/tidy/references/order.md: "See [the groups](groups.md).\n"
    - about: The skill was renamed.
      files:
        .claude/skills/sort/scripts/sort.py: "print()\n"
        .claude/skills/sort/SKILL.md: "---\ndescription: Sorts.\n---\nRun `.claude/skills/order/scripts/sort.py`.\n"
    - about: A skill about skills has references of its own too.
      files:
        skills/write-skill/SKILL.md: "---\ndescription: Writes skills.\n---\nRead `references/style.md` first.\n"
  passes:
    - about: The command makes the file.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n```sh\ncp gate.sh scripts/gate.sh\n```\n"
        skills/tidy/scripts/sort.sh: "sort\n"
    - files:
        skills/tidy/SKILL.md: |
          ---
          name: tidy
          description: Tidies.
          ---
          Keep [the order](references/order.md). If the project has `scripts/lint.sh`, run it.
          Write what you changed to `references/changes.md`, as `[file](src/app.py)` or [{name}]({url}).
    - about: A stand-in, a file that may be absent, another skill's, one whose text follows, and one made from a form.
      files:
        skills/tidy/templates/login.template.sh: "true\n"
        skills/tidy/SKILL.md: |
          ---
          name: tidy
          description: Tidies.
          ---
          Start each script as `python ${CLAUDE_SKILL_DIR}/scripts/SCRIPT.py`.

          If a guide for the language exists, load it:
          - `references/go.md`

          Leave logging to `/trace` (`references/spans.md`). Run `scripts/login.sh`.

          The list of exceptions (`references/exceptions.md`):
          ```markdown
          None yet.
          ```
    - about: The sentence goes on to say whose script it is; and a skill that the plugin no longer ships.
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRun `scripts/sort.py` from the root of the\nproject.\n"
        archive/sort/SKILL.md: "---\nname: sort\ndescription: Sorts.\n---\nRead references/gone.md.\n"
    - about: A planned file, a file of a checkout, and one of another skill.
      files:
        skills/tidy/SKILL.md: |
          ---
          name: tidy
          description: Tidies.
          ---
          `references/sort.md` (on the roadmap) is to list the groups. See `resources/tools/sorter/README.md`.
          We renamed `references/old.md` to `references/order.md`. Cite [the ticket](../tickets/TICKET-ID.md).

          ## Related skills
          - `spell`: `references/words.md`
    - about: A page that says where it was fetched from.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead references/sorter.md.\n"
        skills/tidy/references/sorter.md: "<!-- source: https://example.com/sorter -->\nSee [the questions](faq.html).\n"
    - about: Another project's README, kept for reference.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead references/upstream/README.md.\n"
        skills/tidy/references/upstream/README.md: "See [the questions](docs/FAQ.md).\n"
    - about: The two skills are side by side once they are installed.
      files:
        skills/code/sort/SKILL.md: "---\nname: sort\ndescription: Sorts.\n---\nThen [spell](../spell/SKILL.md).\n"
        skills/text/spell/SKILL.md: "---\nname: spell\ndescription: Spells.\n---\n"
    - about: A form for a new skill, and a skill that teaches how to write one.
      files:
        templates/kit/.claude-plugin/plugin.json: '{"name": "kit"}'
        templates/kit/skills/skill-template/SKILL.md: "---\ndescription: Fill in.\n---\nSee [more](MORE.md).\n"
        skills/smith/SKILL.md: "---\ndescription: For creating new skills.\n---\nA `references/tax.md` holds rates.\n"
  not_run:
    - files:
        .gitignore: "dist/\n"
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRun [the sorter](dist/sort.js).\n"
