"""The site's own settings, with a data directory that the tests throw away."""

import atexit
import os
import shutil
import sys
import tempfile

# Hundreds of processes import this code, and without .pyc files each would compile it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

_scratch = tempfile.mkdtemp(prefix="clearfield-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("CLEARFIELD_")]:
    del os.environ[_name]
os.environ["CLEARFIELD_DATA_DIR"] = _scratch
# Tests win faster than any person.
os.environ["CLEARFIELD_SPEED_LIMIT"] = "0"
# Never the DATABASE_URL of a real site that happens to be set in this shell.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
# Playwright keeps an event loop running, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from clearfield.settings import *  # noqa: E402, F403
from clearfield.settings import DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, not memory, so that a real server can share it with the tests.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
