PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin

.PHONY: run test lint site bench

run: .venv/run.stamp
	$(BIN)/maze serve --port $(PORT)

# Building the site first fills the runtime's cache once, not once for each test process.
test: lint site
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: .venv/test.stamp node_modules/stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome check --error-on-warnings
	npx tsc --project static

site: .venv/run.stamp
	rm -rf build/site
	$(BIN)/maze build build/site

bench: .venv/bench.stamp node_modules/stamp
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m tests.bench $(ONLY)

.venv/run.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/%.stamp: .venv/run.stamp
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test,$*]'
	touch $@

node_modules/stamp: package.json
	@command -v npm >/dev/null || { echo "This needs npm: install Node.js 20 or later, which includes it." >&2; exit 2; }
	npm install
	touch $@
