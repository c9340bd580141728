PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
NPM_INSTALL = npm install --prefix conformance --ignore-scripts --no-package-lock

.PHONY: example test lint docs conformance drift

example: $(VENV)/installed
	$(BIN)/wb-lint examples/faulty; test $$? -eq 1
	$(BIN)/wb-lint examples/mended
	$(BIN)/wb-lint examples/open
	$(BIN)/wb-lint probe --policy examples/open/policy.yaml examples/open; case $$? in \
	  1) ;; 2) echo "There is no sandbox here, so the open gate is not shown.";; *) exit 1;; esac

test: lint
	$(BIN)/python -m pytest -q -n auto --dist loadfile

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/installed
	$(BIN)/python scripts/generate_docs.py

conformance: $(VENV)/installed
	$(NPM_INSTALL)
	$(BIN)/python -m conformance

drift: $(VENV)/installed
	$(NPM_INSTALL) --no-save $$(jq -r '.dependencies | keys[] + "@latest"' conformance/package.json)
	$(BIN)/python -m conformance --check

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
