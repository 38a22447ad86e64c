"""A pytest plugin: a test whose browser crashed or did not start gets one more try.

No other failure does. A test that fails now and then has found a race, in itself or in the site.
"""

from contextlib import contextmanager

import pytest
from _pytest.runner import runtestprotocol

_crashes = []


def note(what):
    """Say that the running test's browser has crashed."""
    _crashes.append(what)


@contextmanager
def starting(name):
    try:
        yield
    except Exception:
        note(f"{name} did not start")
        raise


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    _crashes.clear()
    reports = runtestprotocol(item, log=False, nextitem=nextitem)
    if _crashes and any(report.failed for report in reports):
        item.warn(pytest.PytestWarning(f"{_crashes[0]}, so this test was run again."))
        reports = runtestprotocol(item, log=False, nextitem=nextitem)
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
    return True
