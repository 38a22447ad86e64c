"""The admin's first page. It reads the other apps, and none of them knows of it."""

import clearfield.old_paths  # noqa: F401 (released import paths need its hook)
