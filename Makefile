PYTHON ?= python3
BIN := .venv/bin
BIOME := npm exec --yes --prefer-offline -- @biomejs/biome@2.6.11

.PHONY: play test system-packages

play: .venv/.play
	$(BIN)/python -m blockbuddies

test: system-packages .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIOME) ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest --numprocesses 2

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
