PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
FLOORS ?= build/floors
RUNS ?= build/runs
FIRST_WEIGHTS := tests/frozen/hard-0.1/weights.npz

.PHONY: run test lint openapi bench weights pins floors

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
	$(BIN)/python -m benchmarks.environment_speed
	$(BIN)/python -m benchmarks.visits
	$(BIN)/python -m benchmarks.pairing

# These runs made the shipped weights. They take hours, and resume after an interruption.
weights: $(VENV)/requirements-dev.done $(VENV)/requirements-train.done
	$(BIN)/rftg train $(RUNS)/base --start $(FIRST_WEIGHTS) --games 360000 --batch 1024 --rate 3e-4 \
		--entropy 0.004 --test-games 512 --seed 17 $(ARGS)
	$(BIN)/rftg train $(RUNS)/expansions-1 --expansions --start $(FIRST_WEIGHTS) --games 40000 --batch 256 --rate 6e-4 \
		--entropy 0.006 --test-every 40 --seed 15 $(ARGS)
	$(BIN)/rftg train $(RUNS)/expansions-2 --expansions --start $(RUNS)/expansions-1/weights.npz --games 50000 \
		--batch 384 --rate 5e-4 --entropy 0.004 --test-games 512 --seed 16 $(ARGS)
	cp $(RUNS)/base/weights.npz bots/hard/weights.npz
	cp $(RUNS)/expansions-2/weights.npz bots/hard/expansions.npz

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate -o requirements.txt
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev --extra env -c requirements.txt -o requirements-dev.txt

# Needs uv. It runs the tests with the lowest version of each dependency that pyproject.toml admits.
floors:
	uv venv -q --clear --python 3.11 $(FLOORS)
	uv pip compile -q pyproject.toml --extra env --python $(FLOORS) --resolution lowest-direct -o $(FLOORS)/floors.txt
	uv pip install -q --python $(FLOORS) -c $(FLOORS)/floors.txt -e '.[dev,env]'
	$(FLOORS)/bin/pytest $(or $(ARGS),-n 3 --dist worksteal)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("rftg needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.done: %.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r $< -e .
	@touch $@
