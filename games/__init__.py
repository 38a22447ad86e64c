import clearfield.old_paths  # noqa: F401 (released import paths need its hook)
