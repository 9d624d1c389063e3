PYTHON ?= python3
BIN := .venv/bin
BIOME := npm exec --yes --prefer-offline -- @biomejs/biome@2.6.11
DIST := build/tools

.PHONY: play test thorough soak dist system-packages

play: .venv/.play
	$(BIN)/python -m blockbuddies

test: system-packages .venv/.dev $(DIST)/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIOME) ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

thorough:
	THOROUGH=1 $(MAKE) test

soak: system-packages .venv/.dev
	$(BIN)/python -m tools.soak $(OPTIONS)

dist: $(DIST)/.ready
	PIP_QUIET=1 $(DIST)/bin/python -m tools.bundles bdist_apps $(OPTIONS)

system-packages:
	@sh tools/system-packages.sh

$(BIN)/pip:
	@sh tools/system-packages.sh --venv-only "$(PYTHON)"
	$(PYTHON) -m venv .venv

.venv/.play: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play

# The freezer takes modules from the Python that runs it, so that one has nothing else installed.
$(DIST)/.ready: requirements-dist.txt
	@sh tools/system-packages.sh --venv-only "$(PYTHON)"
	$(PYTHON) -m venv --clear $(DIST)
	$(DIST)/bin/pip install --quiet --no-compile --requirement requirements-dist.txt
	@touch $@
