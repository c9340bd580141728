summary: An installer replaces or removes a file that the user had
subject: installer
level: error
forbid: lost_files
identity: item.step
cases:
  - if: item.has_backup
    level: note
    message: The {item.step} of "{data.id}" takes the user's own {in_words(item.files[:3])} out of use, and keeps a backup
  - if: item.step == 'uninstall'
    message: The uninstall of "{data.id}" removes {in_words(item.files[:3])}, which the user had before the install
    help: Remove only what the install wrote. A write that was skipped claims nothing.
message: >-
  The install of "{data.id}" replaces what the user had at {in_words(item.files[:3])}. That is so for
  {counted(length(item.files), 'file')}
help: Skip a file that the installer does not own, or merge only its own keys into it. List its own records under `state`.
blind_spots:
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
    - files: {install.sh: 'mkdir -p "$WB_TARGET/commands" && cp tidy.md "$WB_TARGET/commands/"'}
      says: commands/tidy.md
  passes:
    - files: {}
  not_run:
    - files: {install.sh: acme-installer}
      says: acme-installer
