blind_spots:
  followed-languages: >-
    Only shell, Python, JavaScript and TypeScript in the repository are followed, not installed programs or packages.
  gate-condition: Whether a gate denies the right calls is not checked, only that it can deny.
  outer-settings: User-level and managed settings, and local ones that git ignores, are not read.
  cursor: Cursor was not run; what it accepts is taken from its source.
  contract-only: Only the contract is read here, not the script.
  change-only: It is judged only for a change, with `--changed-since` or `--staged`.
