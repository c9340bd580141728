# pre-commit passes no deleted file and skips a hook that gets none, so wb-lint asks git for the change itself.
# The names only tell it whether --all-files was given.
- id: wb-lint
  name: wb-lint
  description: Lint the harness around a coding agent.
  entry: wb-lint --pre-commit
  language: python
  # A file named like an option must not become one.
  files: ^[^-]
  always_run: true
  require_serial: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
