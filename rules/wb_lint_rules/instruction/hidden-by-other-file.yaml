summary: A host loads another file in place of AGENTS.md
subject: instruction
level: warning
forbid: skips[?reason == 'hidden' && is_used]
where: "!copies && !root"
at: item.at
cases:
  - if: ends_with(item.other, '.local.md')
    level: warning
  - {if: "`true`", level: note}
message: "{item.host_name} does not load {item.path}, because {item.other} is there"
identity: item.host
cause: "{item.host_name} does not load files that another file of instructions hides"
help: |
  For Claude Code, add the line `@AGENTS.md` to CLAUDE.md. For Codex, keep AGENTS.override.md out of the repository.

  Many projects keep a file for each host on purpose, so this is a note. It is a warning where only a personal
  CLAUDE.local.md hides the project's instructions.
blind_spots:
  - Whether the other file says the same in other words is not judged.
  - A personal file that git ignores hides AGENTS.md too, and is not seen.
examples:
  given: {AGENTS.md: "Version each route.\n"}
  fails:
    - {level: note, files: {CLAUDE.md: "See AGENTS.md.\n"}}
    - {level: warning, files: {CLAUDE.local.md: "My port is 8080.\n"}}
    - {says: Codex, files: {AGENTS.override.md: ""}}
  passes:
    - files: {CLAUDE.md: "@AGENTS.md\n"}
    - files: {CLAUDE.md: {symlink: AGENTS.md}}
    - files: {CLAUDE.md: "Version each route.\n"}
