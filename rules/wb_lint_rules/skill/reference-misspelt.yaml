summary: A skill names a file in a way that works only on some systems
subject: definition
level: warning
forbid: loose_references
where: item.state == 'misspelt'
message: The {kind} names "{item.written}", but the file is "{item.respelt}", so it is not found on Linux
help: Write the path in the file's own letter case, with forward slashes.
blind_spots:
  - A bare name that projects use too, such as README.md or DESIGN.md, is not compared.
fix:
  summary: Spell the path as the file is named
  operation: replace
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
  passes:
    - about: The page says what the word in capitals stands for.
      files:
        skills/tidy/scripts/sort.py: "print()\n"
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nSCRIPTS is this skill's scripts folder. Run `SCRIPTS/sort.py`.\n"
    - about: The name in capitals is a file of the user's project.
      files:
        skills/brand/SKILL.md: "---\nname: brand\ndescription: Brands.\n---\nRead references/start.md and references/voice.md.\n"
        skills/brand/references/start.md: "Read VOICE.md first.\n"
        skills/brand/references/voice.md: "Be plain.\n"
    - files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nRead order.md, then the README.md.\n"
