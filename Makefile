# make run                         play at http://127.0.0.1:8000/
# make run HOST=0.0.0.0 PORT=8080  and from a phone on the same network
# make quick                       lint, and every test that needs no browser or server
# make test                        every check; `lint`, `test-sqlite` and `test-postgres` are its parts
# make test-newest                 the quick tests on the newest Django that NEWEST_PYTHON can run
# make messages                    bring the catalogues in locale/ up to date with the source
# make bench                       the figures in docs/performance.md

PYTHON = python3
VENV = .venv
HOST = 127.0.0.1
PORT ?= 8000
# More options for `clearfield serve`, such as --workers 4.
ARGS =
# How many tests run at once.
JOBS = auto
NEWEST_PYTHON = $(PYTHON)
# More targets for `make test` to run beside its own.
ALSO =

BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
PYTEST = $(BIN)/pytest --numprocesses $(JOBS) --maxprocesses 8 --dist worksteal
# Tests often wait for a browser or a server, which leaves time for other work.
SIDE_BY_SIDE = $(MAKE) --no-print-directory --keep-going --jobs 2
PACKAGES = PYTHON=$(PYTHON) VENV=$(VENV) .ci/packages

.PHONY: run quick test lint test-quick test-databases test-sqlite test-postgres test-newest
.PHONY: messages chromium bench

run: $(VENV)/.$(if $(filter postgres%,$(DATABASE_URL)),postgres,run)
	@exec $(BIN)/clearfield serve --host $(HOST) --port $(PORT) $(ARGS)

quick: $(VENV)/.dev
	@$(SIDE_BY_SIDE) test-quick lint

test:
	@$(PACKAGES) install || echo "Some packages could not be installed."
	@$(MAKE) --no-print-directory chromium && $(SIDE_BY_SIDE) test-databases lint $(ALSO); \
		status=$$?; $(PACKAGES) report; exit $$status

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djlint templates

test-quick: $(VENV)/.dev
	$(PYTEST) -m "not slow"

test-databases:
	@$(MAKE) --no-print-directory test-sqlite; status=$$?; \
		$(MAKE) --no-print-directory test-postgres && exit $$status

test-sqlite: chromium
	$(PYTEST)

test-postgres: $(VENV)/.dev
	$(BIN)/python -m tests.support.postgres $(PYTEST) -p tests.support.postgres --ignore tests/browser

# In an environment of its own, with every pin but Django's.
test-newest: BIN = $(VENV)/newest/bin
test-newest:
	$(NEWEST_PYTHON) -m venv $(VENV)/newest
	grep -v '^Django==' constraints.txt >$(VENV)/newest/constraints.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --upgrade \
		-c $(VENV)/newest/constraints.txt django -e ".[dev,postgres]"
	$(BIN)/clearfield --version
	$(if $(ALSO),$(BIN)/pytest,$(PYTEST)) -m "not slow"

messages: $(VENV)/.run
	for domain in django djangojs; do \
		env -u DJANGO_SETTINGS_MODULE $(BIN)/python -m django makemessages --domain $$domain \
			--all --no-obsolete --add-location file --no-wrap \
			-i tests -i benchmarks -i compat -i data -i dashboard || exit; \
	done

# Debian has a Chromium of its own. Elsewhere, Playwright fetches one.
chromium: $(VENV)/.dev
	@$(BIN)/python -c "from tests.support.chromium import find_chromium; exit(not find_chromium())" \
		|| command -v apt-get >/dev/null || $(BIN)/playwright install chromium

bench: chromium
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Clearfield needs Python 3.11 or later. Name one: make PYTHON=python3.12')"
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

$(VENV)/.postgres: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".[postgres]"
	@touch $(VENV)/.run $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".[dev,postgres]"
	@touch $(VENV)/.run $(VENV)/.postgres $@
