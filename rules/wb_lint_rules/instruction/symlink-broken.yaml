summary: An instruction file is a symlink that leads nowhere, or the remains of one
subject: instruction
level: error
let:
  subfolder_level: if(root, 'warning', null)
  broken: skips[?reason == 'broken-link'] | [0]
assert: "!broken && !(loaded_by && sole_path && sole_path.state == 'file')"
cases:
  - if: "!broken"
    level: warning
    message: The file holds only the path "{sole_path.written}", so the agent gets that path and not its text
    help: Make the file a symlink again, or put an at sign before the path for a host that has imports.
level_from: if(is_for_no_host, 'note', subfolder_level)
message: The symlink leads to "{broken.other}", which does not exist, so no host loads anything from it
cause: 'Symlinks lead to "{broken.other}", which does not exist, so no host loads anything from them'
help: Point the link at the file, counting from the folder that holds the link, or remove it.
blind_spots:
  - A link that leaves the repository is not followed.
  - shared: ignored
examples:
  given: {AGENTS.md: "Version each route.\n"}
  fails:
    - {level: error, files: {.github/copilot-instructions.md: {symlink: AGENTS.md}}}
    - {level: error, files: {.claude/rules: {symlink: ../rules}}}
    - {level: warning, files: {CLAUDE.md: AGENTS.md}}
  passes:
    - files: {.github/copilot-instructions.md: {symlink: ../AGENTS.md}}
