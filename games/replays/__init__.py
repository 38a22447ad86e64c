"""Finished runs played back, and boards and replays as files."""
