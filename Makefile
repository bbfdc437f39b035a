PYTHON ?= python3
INSTALLED := .venv/.installed

.PHONY: run test lint

run: $(INSTALLED)
	@.venv/bin/benchcoach

test: $(INSTALLED)
	.venv/bin/python -m pytest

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
