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
PYTEST = $(BIN)/pytest --numprocesses $(JOBS) --maxprocesses 8 --maxschedchunk 4
QUICK = -m "not slow" --ignore tests/browser
# Tests often wait for a browser or a server, which leaves time for other work.
SIDE_BY_SIDE = $(MAKE) --no-print-directory --keep-going --jobs 2
PACKAGES = PYTHON=$(PYTHON) VENV=$(VENV) .ci/packages

# The tools hold thousands of modules that no check loads, so each is compiled only when first used.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test lint test-quick test-sqlite test-postgres test-newest
.PHONY: messages packages chromium bench

run: $(VENV)/.$(if $(filter postgres%,$(DATABASE_URL)),postgres,run)
	@exec $(BIN)/clearfield serve --host $(HOST) --port $(PORT) $(ARGS)

quick: $(VENV)/.dev
	@$(SIDE_BY_SIDE) test-quick lint

# The tests on SQLite take longest, so they start first and the rest go by beside them.
test:
	@$(PYTHON) -c "import ensurepip" 2>/dev/null || $(MAKE) --no-print-directory packages
	@$(SIDE_BY_SIDE) packages chromium && \
		$(SIDE_BY_SIDE) --old-file chromium test-sqlite lint $(ALSO) test-postgres; \
		status=$$?; $(PACKAGES) report; exit $$status

packages:
	@$(PACKAGES) install || echo "Some packages could not be installed."

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djlint templates

test-quick: $(VENV)/.dev
	$(PYTEST) $(QUICK)

# Two workers that wait for browsers would leave two cores idle too often.
test-sqlite: JOBS = $(if $(filter 2,$(shell getconf _NPROCESSORS_ONLN)),3,auto)
test-sqlite: chromium
	$(PYTEST)

test-postgres: $(VENV)/.dev
	$(BIN)/python -m tests.support.postgres $(PYTEST) -p tests.support.postgres --ignore tests/browser

# In an environment of its own, with every pin but Django's.
test-newest: BIN = $(VENV)/newest/bin
test-newest:
	$(NEWEST_PYTHON) -m venv $(VENV)/newest
	grep -v '^Django==' constraints.txt >$(VENV)/newest/constraints.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --upgrade \
		-c $(VENV)/newest/constraints.txt django -e ".[dev,postgres]"
	$(BIN)/clearfield --version
	$(if $(ALSO),$(BIN)/pytest,$(PYTEST)) $(QUICK)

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
	$(INSTALL) ".[dev,postgres]" --no-compile
	@touch $(VENV)/.run $(VENV)/.postgres $@
