BIN := .venv/bin
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 14))'
# Asked from outside the checkout, where `.python-version` cannot hide the user's own Python.
WHERE := -c 'import sys; print(sys.executable)'
PYTHON ?= $(shell python3.14 $(WHERE) 2>/dev/null || (cd / && python3 $(WHERE) 2>/dev/null))
usable = $(shell "$(1)" $(IS_NEW_ENOUGH) 2>/dev/null && echo yes)

.PHONY: run test stress lint benchmark always

run: .venv/installed
	$(BIN)/norlex

test: .venv/installed-for-tests
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

stress: .venv/installed-for-tests
	NORLEX_STRESS=1 $(BIN)/pytest -s tests/browser/test_stress.py

lint: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/installed-for-tests
	$(BIN)/python -m tests.benchmarks $(DATA)

ifeq ($(call usable,$(BIN)/python),)
# There is no .venv, or an older Python made it.
.venv/pyvenv.cfg: always
	$(if $(call usable,$(PYTHON)),,$(error NorLex needs Python 3.14 or newer, as python3.14 or python3))
	"$(PYTHON)" -m venv --clear .venv
endif

.venv/installed: .venv/pyvenv.cfg requirements.txt pyproject.toml
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	@$(BIN)/norlex install-gensim || true  # It says what it lacks, and the rest works without it.
	@touch $@

.venv/installed-for-tests: .venv/installed
	$(BIN)/python -m pip install --quiet -r requirements.txt -e '.[dev]'
	@touch $@
