summary: An instruction file links to a file that is not there
subject: instruction
level: warning
let:
  # On GitHub, a link that starts with a slash starts at the root.
  is_absent: item.state == 'missing' || (starts_with(item.written, '/') && item.folder_exists)
  is_file: matches(item.written, '[^/.]\.[A-Za-z]\w*$|/')
  is_backed: item.folder_exists || item.ends_paths
  hint: if(item.likely, join('', ['. It may mean ', item.likely || '']), '')
forbid: file_links[?!matches(written, '[{}$*<>]|\.\.\.|path/to/')]
where: is_absent && !(item.found) && !(item.is_ignored)
at: item.at
cases:
  - {if: item.was_removed, level: warning}
  - {if: "!is_file || is_for_no_host", level: note}
  - {if: "(root != '' || kind == 'imported') && !is_backed", level: note}
message: The link sends the agent to "{item.written}", which does not exist{hint}
cause: "{group} has links to files that do not exist"
identity: item.written
help: |
  Mend the path, or add the file. Put an example of a link in backticks.

  A link passes if it leads somewhere from the folder of its file or from the project's root, since an agent tries both.
  In a subfolder, which may be a template, it is a note unless the repository has the file elsewhere, or its folder.
blind_spots:
  - shared: ignored
  - Addresses, anchors, images and paths outside the repository are not checked.
examples:
  given: {docs/release.md: "Tag, then publish.\n"}
  fails:
    - level: warning
      says: It may mean docs/release.md
      files: {AGENTS.md: "Follow [the checklist](release.md).\n"}
    - level: warning
      files: {.cursor/rules/api.mdc: "---\nalwaysApply: true\n---\nSee [the routes](mdc:src/routes.ts).\n"}
    - {level: warning, files: {AGENTS.md: "See [the style](/docs/style.md).\n"}}
    - {level: note, files: {AGENTS.md: "Write links as [title](url).\n"}}
  passes:
    - files:
        .claude/rules/release.md: "See [one](docs/release.md#tags), [two](../../docs/release.md:3) and <a@example.com>.\n"
    - files: {AGENTS.md: "See [the report](out/report.html) and [issues](../../issues).\n", .gitignore: "out/\n"}
    - about: A page of a skill, which no host loads by its name.
      files:
        skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
        skills/tidy/AGENTS.md: "See [the order](order.md).\n"
  not_run:
    - files: {AGENTS.md: {symlink: ../elsewhere/AGENTS.md}}
