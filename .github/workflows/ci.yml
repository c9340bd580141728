name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test on ${{ matrix.os }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os != 'Windows'
        run: bash .ci/run
      - if: runner.os == 'Windows'
        shell: bash
        run: |
          python -m pip install --editable ".[dev]"
          python -m pytest -q -n auto --dist loadfile

  action:
    name: Lint the example with the Action on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: ./ # zizmor: ignore[self-repository]
        with:
          working-directory: examples/mended
      - id: faulty
        if: github.event_name == 'push'
        uses: ./ # zizmor: ignore[self-repository]
        with:
          working-directory: examples/faulty
          fail-on: never
      - name: The faulty twin has errors
        if: github.event_name == 'push'
        shell: bash
        env:
          ERRORS: ${{ steps.faulty.outputs.errors }}
        run: test "$ERRORS" -gt 0
