"""A short way to clear a board whose mines are known."""

__all__: list[str] = []
