PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test stress lint benchmark

run: .venv/installed
	$(BIN)/norlex

test: .venv/installed-for-tests
	$(BIN)/pytest

stress: .venv/installed-for-tests
	NORLEX_STRESS=1 $(BIN)/pytest -s tests/browser/test_stress.py

lint: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/installed-for-tests
	$(BIN)/python -m tests.benchmarks $(DATA)

.venv/installed: requirements.txt pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/installed-for-tests: .venv/installed
	$(BIN)/python -m pip install --quiet -r requirements.txt -e '.[dev]'
	touch $@
