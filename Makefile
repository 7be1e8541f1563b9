PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark

demo: .venv/installed
	$(BIN)/labgrade demo

test: .venv/installed-dev
	$(BIN)/python -m compileall -q grader reference
	$(BIN)/pytest -n auto --dist loadgroup

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/installed-dev
	$(BIN)/python -m benchmarks.class_rate
	$(BIN)/python -m benchmarks.peers
	$(BIN)/python -m benchmarks.wide
	$(BIN)/python -m benchmarks.scaling
	$(BIN)/python -m benchmarks.service

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
