"""A pytest plugin that says which tests are slow, and keeps a whole run short."""

import gc

import pytest

SLOW_FIXTURES = {"browser", "running_site", "shared_database", "new_server", "postgres", "proxy"}

# Python's default has it search thousands of tests' objects for garbage again and again.
gc.set_threshold(50_000, 10, 10)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Mark what `make quick` leaves out, before `-m` chooses. Then put those tests first.

    They often wait, so they go best beside other checks. Short tests last let workers end together.
    """
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames) or _in_browser(item):
            item.add_marker("slow")
    yield
    items.sort(key=lambda item: (not _in_browser(item), not item.get_closest_marker("slow")))


def pytest_collection_finish():
    gc.freeze()


def _in_browser(item):
    return item.path.parent.name == "browser"
