"""Counting the layouts that fit a view, for the exact odds."""

__all__: list[str] = []
