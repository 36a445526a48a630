PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint pins

run: .venv/run-ready
	@$(PYTHON) start.py

# One worker more than two cores, since the tests of the real process mostly wait. They start it dozens of
# times, which is quicker from cached bytecode.
test: .venv/dev-ready
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist loadgroup

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv. The files hold hashes and no URLs, so plain pip installs them from any index.
pins:
	uv pip compile -q --universal --python-version 3.11 --generate-hashes --no-header pyproject.toml --extra dev -o requirements/dev.txt
	uv pip compile -q --universal --python-version 3.11 --generate-hashes --no-header pyproject.toml requirements/build.in -c requirements/dev.txt -o requirements/run.txt

# start.py runs the code where it lies. The editable install adds the command .venv/bin/novuss-bot.
.venv/%-ready: requirements/%.txt pyproject.toml
	@$(PYTHON) start.py --install $<
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	@touch $@
