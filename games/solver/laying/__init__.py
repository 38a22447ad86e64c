"""Laying mines so that a board needs no guess."""

__all__: list[str] = []
