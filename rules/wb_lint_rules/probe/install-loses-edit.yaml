summary: An update or uninstall drops what the user changed in an installed file
subject: installer
level: error
forbid: lost_edits
identity: item.step
cases:
  - if: item.has_backup
    level: note
    message: The {item.step} of "{data.id}" takes the user's edit out of {in_words(item.files[:3])}, and keeps a backup
message: >-
  The {item.step} of "{data.id}" loses the user's edit to {in_words(item.files[:3])}. That is so for
  {counted(length(item.files), 'file')}
help: Record a digest of each installed file. Where the file no longer has it, keep the file and report the conflict.
blind_spots:
  - shared: one-version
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
    - files: {update.sh: 'cp tidy.md "$WB_TARGET/commands/"'}
      says: commands/tidy.md
      level: error
    - files: {update.sh: 'cp --backup tidy.md "$WB_TARGET/commands/"'}
      level: note
  passes:
    - files: {}
