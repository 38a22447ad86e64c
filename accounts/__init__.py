"""Saved progress: a player who can sign in on any device, with no email and no password."""

import clearfield.old_paths  # noqa: F401 (released import paths need its hook)
