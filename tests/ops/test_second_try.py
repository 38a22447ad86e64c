"""Which failures get a second try, seen in a pytest of its own with a real Chromium."""

import os
import subprocess
import sys

import pytest

from tests.support.server import ROOT

TESTS = """
from collections import Counter
import pytest
from tests.browser.conftest import browser, launcher, new_page, page

tries = Counter()

@pytest.fixture
def site():
    return type("Site", (), {"url": "http://127.0.0.1"})

def test_fails_once(page):
    tries["fails"] += 1
    assert tries["fails"] > 1

@pytest.mark.parametrize("part", ["page", "browser"])
def test_crashes_once(page, browser, part):
    tries[part] += 1
    if tries[part] == 1 and part == "page":
        with page.expect_event("crash"), pytest.raises(Exception):
            page.goto("chrome://crash")
    elif tries[part] == 1:
        browser.close()
    assert page.evaluate("1 + 1") == 2
"""


@pytest.mark.slow
def test_a_crashed_browser_gets_a_second_try_and_a_failed_test_does_not(tmp_path):
    (tmp_path / "test_it.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.support.crashes"]
    env = os.environ | {"PYTHONPATH": str(ROOT)}

    said = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    if "3 skipped" in said:
        pytest.skip("chromium is not installed")
    assert "1 failed, 2 passed" in said
    assert "FAILED test_it.py::test_fails_once" in said
    assert said.count("so this test was run again") >= 2
