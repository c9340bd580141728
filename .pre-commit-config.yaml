# These use the environment that `make test` sets up.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy and import layers
        entry: make lint
        language: system
        types: [python]
        pass_filenames: false
      - id: docs
        name: generated docs
        entry: make docs
        language: system
        files: ^(rules|policies|src|examples)/
        pass_filenames: false
      - id: wb-lint
        name: wb-lint
        entry: .venv/bin/wb-lint --pre-commit
        language: system
        pass_filenames: false
        always_run: true
        verbose: true
