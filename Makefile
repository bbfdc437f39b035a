PYTHON ?= python3
INSTALLED := .venv/.installed
# Each worker starts on its own stretch of the tests, so they mostly compile different kernels.
PYTEST := .venv/bin/python -m pytest --numprocesses auto --maxprocesses 8 --dist worksteal

.PHONY: run test quick lint

run: $(INSTALLED)
	@.venv/bin/benchcoach

test: $(INSTALLED)
	$(PYTEST)

quick: $(INSTALLED)
	$(PYTEST) -m 'not slow' --durations 3

lint: $(INSTALLED)
	.venv/bin/python -m pip install --quiet --editable '.[lint]'
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --editable '.[test]'
	@touch $@
