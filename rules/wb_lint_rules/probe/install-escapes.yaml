summary: An installer writes through a symlink that leaves its target
subject: installer
level: error
forbid: escapes
identity: item.step
message: >-
  With {item.link} replaced by a symlink that leaves the target, the {item.step} of "{data.id}" changes
  {in_words(item.files[:3])} behind it
cause: '"{data.id}" follows a symlink out of its target'
help: Resolve each destination just before it is written or removed, and refuse one that lies outside the target.
blind_spots:
  - The link is there before the command starts. One that is swapped in while it runs is not tried.
  - shared: learnt-files
examples:
  given:
    .wb-lint.yaml: |
      installers: [{id: kit, install: sh install.sh, update: sh update.sh}]
    tidy.md: Tidy the imports.
    install.sh: |
      cd "$WB_TARGET" && [ ! -L commands ] && [ ! -e commands/tidy.md ] || exit 0
      mkdir -p commands && cp "$OLDPWD/tidy.md" commands/
    update.sh: sh install.sh
  fails:
    - files: {install.sh: 'mkdir -p "$WB_TARGET/commands" && cp -n tidy.md "$WB_TARGET/commands/"'}
      says: With commands replaced by a symlink
  passes:
    - files: {}
