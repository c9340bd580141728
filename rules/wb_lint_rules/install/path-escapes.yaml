summary: A path of an install leaves its root
subject: install
level: error
forbid: escapes
not_run: root_unknown
identity: "[item.link || item.name]"
message: "{item.name} leaves {item.leaves}, so update and uninstall would touch files that the installer was not given"
cases:
  - if: item.others > `0`
    message: >-
      {item.name} and {counted(item.others, 'more path')} leave {item.leaves} through the symlink {item.link}, so update
      and uninstall would touch files that the installer was not given
  - if: item.link != null
    message: >-
      {item.name} leaves {item.leaves} through the symlink {item.link}, so update and uninstall would touch files that
      the installer was not given
help: >-
  Have the installer refuse such a destination, and take it out of the receipt. Where a symlink is the cause, make its
  target the root, or replace the link with a copy of its target.
blind_spots:
  - A symlink that is put in place after this check is not seen; the installer must look again when it writes.
  - Hard links and mount points are not seen.
examples:
  given:
    kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: .claude, files: [{path: rules/a.md, action: created}]}"
  fails:
    - files: {team/a.md: text, .claude/rules: {symlink: ../team}}
      says: through the symlink .claude/rules
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: .claude, files: [{path: ../a.md}]}"}
    - files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, root: ../other}"}
      says: leaves the repository
  passes:
    - about: a symlink that stays inside the root
      files: {.claude/team/a.md: text, .claude/rules: {symlink: team}}
