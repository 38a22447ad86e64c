from . import old_paths  # noqa: F401 (importing it installs the hook)
