name: wb-lint
description: Lint the harness around a coding agent. A pull request fails only on what it breaks.
branding:
  icon: check-square
  color: gray-dark

inputs:
  policy:
    description: "`default`, `strict` or a policy file. On a pull request, files are read from its base."
    default: ""
  fail-on:
    description: "The lowest level that fails the step: error, warning, note or never."
    default: error
  fail-on-not-run:
    description: Fail if any check did not run.
    default: "false"
  select:
    description: Run only these rules or packs, separated by commas.
    default: ""
  ignore:
    description: Do not run these rules or packs, separated by commas.
    default: ""
  probe:
    description: Also install the sandbox, and run the hooks and installers in it. Needs a Linux runner.
    default: "false"
  canaries:
    description: Private phrases to look for, one a line. Pass a secret.
    default: ""
  allow-empty:
    description: Pass if the repository has no harness file.
    default: "false"
  working-directory:
    description: The folder to lint.
    default: "."
  upload-sarif:
    description: "Upload the findings of the whole repository to code scanning. Needs `security-events: write`."
    default: "false"
  python-version:
    description: The Python that runs wb-lint. It is not put on the job's PATH.
    default: "3.13"

outputs:
  errors:
    description: The number of errors reported.
    value: ${{ steps.lint.outputs.errors }}
  warnings:
    description: The number of warnings reported.
    value: ${{ steps.lint.outputs.warnings }}
  notes:
    description: The number of notes.
    value: ${{ steps.lint.outputs.notes }}
  not-run:
    description: The number of checks that could not run.
    value: ${{ steps.lint.outputs.not-run }}
  sarif-file:
    description: The path of a SARIF file that covers the whole repository.
    value: ${{ steps.lint.outputs.sarif-file }}
  exit-code:
    description: 0 for a pass, 1 for findings, 2 if the job could not be done.
    value: ${{ steps.lint.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    # -I keeps a pip.py or wb_lint.py in the checkout from being run.
    - id: install
      name: Install wb-lint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # In a container job the tool cache lies elsewhere, and Python finds its own library only through this.
        libraries="$(dirname "${PYTHON:-/usr/bin/python3}")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        export LD_LIBRARY_PATH="$libraries"
        echo "libraries=$libraries" >> "$GITHUB_OUTPUT"
        home=$(mktemp -d "$RUNNER_TEMP/wb-lint.XXXXXX")
        cd "$home"
        "${PYTHON:-python3}" -I -m venv --without-pip "$home"
        installed="$home/bin/python"
        [ -e "$installed" ] || installed="$home/Scripts/python.exe"
        "${PYTHON:-python3}" -I -m pip --python "$installed" install --quiet --disable-pip-version-check \
          --no-compile "$GITHUB_ACTION_PATH"
        echo "python=$installed" >> "$GITHUB_OUTPUT"

    # Ubuntu 24.04 keeps user namespaces from ordinary users. That is changed only on GitHub's throwaway machines.
    - name: Install the sandbox
      if: inputs.probe == 'true' && github.event_name != 'pull_request_target'
      shell: bash
      env:
        DEBIAN_FRONTEND: noninteractive
      run: |
        as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }
        if ! command -v bwrap >/dev/null && command -v apt-get >/dev/null; then
          as_root apt-get update -qq
          as_root apt-get install -qq --yes --no-install-recommends bubblewrap
        fi
        if [ "${RUNNER_ENVIRONMENT:-}" = github-hosted ]; then
          as_root sysctl -qw kernel.apparmor_restrict_unprivileged_userns=0 2>/dev/null || true
        fi

    - id: lint
      name: Lint
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        FOLDER: ${{ inputs.working-directory }}
        WB_LINT_POLICY: ${{ inputs.policy }}
        WB_LINT_FAIL_ON: ${{ inputs.fail-on }}
        WB_LINT_FAIL_ON_NOT_RUN: ${{ inputs.fail-on-not-run }}
        WB_LINT_SELECT: ${{ inputs.select }}
        WB_LINT_IGNORE: ${{ inputs.ignore }}
        WB_LINT_PROBE: ${{ inputs.probe }}
        WB_LINT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
        CANARIES: ${{ inputs.canaries }}
      run: |
        cd -- "${FOLDER:-.}"
        code=0
        WB_LINT_CANARIES="${CANARIES:-${WB_LINT_CANARIES:-}}" "$PYTHON" -I -m wb_lint action || code=$?
        echo "exit-code=$code" >> "$GITHUB_OUTPUT"

    # Without code scanning the upload is refused, and the annotations, summary and exit code still stand.
    - name: Upload to code scanning
      if: inputs.upload-sarif == 'true' && steps.lint.outputs.sarif-file != ''
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@5595ccaf912efad79be6eef63a5619ff05969be3 # v4.37.6
      with:
        sarif_file: ${{ steps.lint.outputs.sarif-file }}
        category: wb-lint

    - name: Give the verdict
      shell: bash
      env:
        CODE: ${{ steps.lint.outputs.exit-code }}
      run: exit "${CODE:-2}"
