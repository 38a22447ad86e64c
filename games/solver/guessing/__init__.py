"""Choosing a square when nothing is certain."""

__all__: list[str] = []
