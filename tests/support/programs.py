"""Programs that some tests need. .ci/packages installs them, or names those that are missing."""

import os
import shutil

import pytest


def need(*names):
    """The path of the first of these programs that is installed."""
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    found = (shutil.which(name, path=folders) for name in names)
    return next(filter(None, found), None) or go_without(names[0])


def go_without(name):
    """Skip the test, except in CI, where a skip would hide it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
