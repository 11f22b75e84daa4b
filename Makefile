PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint openapi bench pins

run: $(VENV)/requirements.done
	@exec $(BIN)/rftg serve $(ARGS)

test: $(VENV)/requirements-dev.done
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: $(VENV)/requirements-dev.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	@$(BIN)/rftg openapi | diff -u openapi.yaml - || { echo "openapi.yaml is stale: run 'make openapi'."; exit 1; }

openapi: $(VENV)/requirements.done
	$(BIN)/rftg openapi > openapi.yaml

bench: $(VENV)/requirements-dev.done
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.engine_speed
	$(BIN)/python -m benchmarks.visits

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate -o requirements.txt
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("rftg needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.done: %.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r $< -e .
	@touch $@
