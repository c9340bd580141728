summary: A personal instruction file is committed
subject: instruction
level: note
assert: "!(is_tracked && matches(path, '(^|/)CLAUDE\\.local\\.md$'))"
message: CLAUDE.local.md is for one person's instructions, but git tracks it, so everyone gets them
help: Run `git rm --cached CLAUDE.local.md` and add the name to .gitignore, or move the text to CLAUDE.md.
blind_spots: [A team may share the file on purpose.]
examples:
  fails:
    - {git: true, files: {CLAUDE.local.md: "My port is 8080.\n"}}
  passes:
    - {git: true, files: {CLAUDE.md: "Be brief.\n"}}
