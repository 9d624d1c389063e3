# Set PYTHON to choose one.
FIND_PYTHON = sh tools/find-python.sh $(if $(PYTHON),"$(PYTHON)")
BIN := .venv/bin
BIOME := npm exec --yes --prefer-offline -- @biomejs/biome@2.6.11
DIST := build/tools

# Installing and linting overlap.
MAKEFLAGS += --jobs=3

.PHONY: play test lint thorough soak netlab dist system-packages

play: .venv/.play
	$(BIN)/python -m blockbuddies

test: lint system-packages $(DIST)/.ready build/ntfy
	$(BIOME) ci --error-on-warnings
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

thorough: export THOROUGH = 1
thorough: test

soak: system-packages .venv/.dev
	$(BIN)/python -m tools.soak $(OPTIONS)

netlab: system-packages .venv/.dev build/ntfy
	unshare --map-root-user --net env PATH="$$PATH:/usr/sbin" $(BIN)/python -m tools.netlab

dist: $(DIST)/.ready
	PIP_QUIET=1 $(DIST)/bin/python -m tools.bundles bdist_apps $(OPTIONS)

# The mailbox of the room-code tests, which skip without it except in CI.
build/ntfy:
	@command -v ntfy >/dev/null || micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --channel conda-forge ntfy || \
		echo "The room-code tests need ntfy, or micromamba to install it."

# After the virtual environment, which may need apt too.
system-packages: | $(BIN)/pip
	@sh tools/system-packages.sh

# One whose Python has gone, or is out of range, is made again.
ifeq ($(shell sh tools/find-python.sh $(BIN)/python 2>/dev/null),)
.PHONY: $(BIN)/pip
endif
$(BIN)/pip:
	@python=$$($(FIND_PYTHON)) && sh tools/system-packages.sh --venv-only "$$python" && "$$python" -m venv --clear .venv

.venv/.play: setup.cfg $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: setup.cfg $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play

# The freezer takes modules from the Python that runs it, so that one has nothing else installed.
$(DIST)/.ready: requirements-dist.txt | $(BIN)/pip
	python=$$($(FIND_PYTHON)) && "$$python" -m venv --clear $(DIST)
	$(DIST)/bin/pip install --quiet --no-compile --requirement requirements-dist.txt
	@touch $@
