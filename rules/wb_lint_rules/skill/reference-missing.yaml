summary: A skill tells the agent to load or run a file that is not there
subject: definition
level: error
let:
  is_script: matches(item.target, '\.(py|sh|[mc]?js|ts|ps1|rb)$')
  is_anchored: item.form == 'anchored'
  is_page: ends_with(item.target, '.md')
  is_moved: item.namesake && item.file == path && (is_page || is_script) && !ends_with(item.target, '/SKILL.md')
  is_own: is_moved || (item.folder_is_in_skill && !(item.found_in))
  # A skill may write the data files that it names, but hardly its pages and scripts.
  may_be_written: item.form != 'link' && matches(item.target, '\.(jsonc?|ya?ml|[ct]sv|txt|html|toml|xml|pdf|png|svg)$')
  # A skill about writing skills or plugins names the files of those.
  made_up: references[?state == 'missing' && context == 'sample' && form == 'anchored' && !is_repeat]
  is_taught: item.form != 'link' && (length(made_up) > `2` || length(split(text, 'SKILL.md')) > `8`)
  # Skills that were copied without the files that they share have one fault, and so have one skill's
  # copies for several hosts.
  itself: if(kind == 'skill' && starts_with(path, '.'), join('/', split(path, '/')[-2:]), path)
  sender: if(starts_with(item.written, '../'), collection, itself)
forbid: references[?(state == 'missing' || state == 'ignored') && context != 'sample' && !is_repeat]
where: is_anchored || (kind == 'skill' && (item.file == path || item.form == 'link' || is_own))
not_run: references[?state == 'unknown' && context != 'sample'].reason
cases:
  - {if: item.was_removed, level: error}
  - if: item.state == 'ignored'
    level: warning
    message: The {kind} sends the agent to "{item.written}", which git ignores, so that no other checkout has it
  - {if: item.form == 'path' && !is_own, level: note}
  - {if: "!hosts || may_be_written || is_taught", level: note}
  - if: is_moved
    level: warning
    message: The {kind} sends the agent to "{item.written}", which does not exist. It may mean {item.namesake}
  - {if: "!is_anchored || !is_script", level: warning}
message: The {kind} sends the agent to "{item.written}", which does not exist
cause: "{sender} sends the agent to files that are not there"
identity: item.written
help: |
  Add the file, or mend the path. If the path is only an example, put it in a code block.

  An agent that finds no file usually goes on without it and makes the guidance up. It is an error for a script after
  the variable for the skill's folder, and for a file that the change in hand removes. It is a warning for a link, and
  for a path whose folder is in the skill. Any other path may be one of the user's project, and is a note.
blind_spots:
  - That every file is there shows that the skill loads, not that it works.
  - shared: wording
  - shared: followed-files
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
    - about: The skill has the page in another folder.
      says: It may mean skills/tidy/references/order.md
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead `reference/order.md`.\n"
    - about: The skill has no such folder, so the script may be the project's.
      level: note
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRun `scripts/lint.sh`.\n"
    - about: The skill may write the file.
      level: note
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nThe count is in `references/count.json`.\n"
    - about: The file is another skill's, which the page names.
      level: note
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nSee `references/words.md` of spell.\n"
        skills/spell/SKILL.md: "---\nname: spell\ndescription: Spells.\n---\n"
        skills/spell/references/words.md: "Colour.\n"
    - about: No host reads another tool's folder.
      level: note
      files:
        .kit/skills/tidy/SKILL.md: "See [the style](style.md).\n"
  passes:
    - about: The command makes the file.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n```sh\ncp gate.sh scripts/gate.sh\n```\n"
        skills/tidy/scripts/sort.sh: "sort\n"
    - about: A working link, a quoted one, and placeholders.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nKeep [the order](references/order.md). Cite as `[file](src/app.py)`, [{name}]({url}) or [it](TICKET-ID.md).\n"
    - about: A skill that the plugin no longer ships.
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        archive/sort/SKILL.md: "---\nname: sort\ndescription: Sorts.\n---\nRead [this](gone.md).\n"
  not_run:
    - files:
        .gitignore: "dist/\n"
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRun [the sorter](dist/sort.js).\n"
