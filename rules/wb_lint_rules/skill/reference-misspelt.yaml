summary: A skill names a file in a way that works only on some systems
subject: definition
level: warning
let:
  is_a_projects_file: >-
    item.form == 'name' && matches(item.written,
    '(?i)^(readme|agents|claude|gemini|skill|contributing|changelog|license|security|design|plan|todo|architecture|spec|context|memory|roadmap|handoff|notes|tasks|index|report|requirements|prd|product)\.')
  starts_with_a_variable: matches(item.written, '^[A-Z_]+/[a-z]')
  reached: references[?state == 'present'].target
  # The author knows the file's name, so this one is for Windows, or is some project's file.
  may_be_meant: contains(reached, item.target) && (matches(item.written, '\x5c') || (item.form == 'name' && item.file != path))
forbid: references[?state == 'misspelt' && context != 'sample']
where: (kind == 'skill' || item.form == 'anchored') && !is_a_projects_file && !starts_with_a_variable
cases:
  - {if: "!hosts || may_be_meant", level: note}
message: The {kind} names "{item.written}", but the file is "{item.respelt}", so it is not found on Linux
cause: "{path} spells the paths of its files in ways that are not found on Linux"
help: Write the path in the file's own letter case, with forward slashes.
blind_spots:
  - A bare name that projects use too, such as README.md or DESIGN.md, is not compared.
  - shared: followed-files
fix:
  summary: Spell the path as the file is named
  operation: replace
  when: "!may_be_meant"
  with: item.respelt
examples:
  given:
    skills/tidy/order.md: "Standard library first.\n"
    skills/tidy/readme.md: "About this skill.\n"
  fails:
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead ORDER.md first.\n"
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nKeep [the order](.\\order.md).\n"
    - about: The name in capitals is a file of the user's project.
      level: note
      files:
        skills/brand/SKILL.md: "---\nname: brand\ndescription: Brands.\n---\nRead references/start.md and references/voice.md.\n"
        skills/brand/references/start.md: "Read VOICE.md first.\n"
        skills/brand/references/voice.md: "Be plain.\n"
  passes:
    - about: The word in capitals stands for a folder.
      files:
        skills/tidy/scripts/sort.py: "print()\n"
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nSCRIPTS is this skill's scripts folder. Run `SCRIPTS/sort.py`.\n"
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead order.md, then the README.md.\n"
