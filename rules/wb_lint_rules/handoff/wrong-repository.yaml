summary: A handoff belongs to another repository
subject: handoff
level: warning
let:
  addresses: remotes[?contains(@, '/')]  # A remote that is a folder on this machine can have any name.
when: is_readable && length(repositories) > `0` && !(repositories[?is_this])
assert: "!addresses"
not_run: if(addresses, null, 'no git remote has an address to compare the named repository with')
at: repositories[0]
message: The handoff is for "{repositories[0].name}", but this clone is of "{remotes}", so its plan may be another project's
identity: repositories[0].name
cause: Several handoffs are for "{repositories[0].name}", but this clone is of "{remotes}"
help: |
  Move the handoff to its own repository, or correct the name.

  Only the last name counts, so a fork and an SSH address are the same repository. After a rename, or in a fork of
  another name, update the handoff or add the other address as a remote.
blind_spots:
  - A handoff that names no repository is taken to be about this one.
  - Another owner's repository of the same name is taken for a fork.
examples:
  fails:
    - files: {HANDOFF.md: "Repository: https://example.com/acme/billing\n\nNext: skip empty rows.\n"}
      git: true
      says: example.com/acme/widgets
  passes:
    - files: {HANDOFF.md: "Repository: git@example.com:fork/widgets.git\n\nNext: skip empty rows.\n"}
      git: true
  not_run:
    - files: {HANDOFF.md: "Repository: acme/billing\n\nNext: skip empty rows.\n"}
