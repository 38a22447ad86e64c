import faulthandler
import sys
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import crashes
from tests.support.chromium import DESKTOP, PHONE, find_chromium, launch
from tests.support.programs import go_without
from tests.support.relay import Relay

from .board import Board

expect.set_options(timeout=15_000)

WORKER_TESTS = {"test_installed", "test_offline", "test_offline_upgrade", "test_restart"}


@pytest.fixture(scope="package")
def launcher():
    with sync_playwright() as playwright:
        if not (find_chromium() or Path(playwright.chromium.executable_path).exists()):
            go_without("chromium")

        @cache
        def chromium():
            with crashes.starting("Chromium"):
                return launch(playwright)

        yield chromium


@pytest.fixture
def browser(launcher):
    """One Chromium for all tests, and another if it crashes, so that a crash fails only one."""
    if not launcher().is_connected():
        launcher.cache_clear()
    yield (browser := launcher())
    if not browser.is_connected():
        crashes.note("Chromium crashed")


@pytest.fixture
def new_page(browser, site, request):
    """Opens a page in a fresh profile. Any script error or policy violation fails the test."""
    contexts, faults = [], []
    # With a worker, each finished game has the server lay 60 boards for offline play. So only
    # tests of the link, and of the worker itself, have one.
    has_worker = "relay" in request.fixturenames or request.path.stem in WORKER_TESTS

    def watch(page):
        page.on("crash", lambda page: crashes.note("A page crashed"))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "console",
            lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        )

    def open_page(phone=False, script=True, **options):
        options = {"base_url": site.url, **(PHONE if phone else DESKTOP), **options}
        context = browser.new_context(java_script_enabled=script, **options)
        if not has_worker:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("page", watch)
        contexts.append(context)
        return context.new_page()

    yield open_page
    # pytest stops its own timer when a test fails, which is when closing is likeliest to hang.
    faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__)
    try:
        for context in contexts:
            context.close()
    finally:
        faulthandler.cancel_dump_traceback_later()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)


@pytest.fixture
def relay(site):
    """A link to the site that can be slowed and cut: `new_page(base_url=relay.url)`."""
    with Relay(site) as relay:
        yield relay


@pytest.fixture
def game_on(site):
    """Opens `/` in a page, on a given game or on the default one."""
    return lambda page, game=None, path="/": Board(page, site, game, path)
