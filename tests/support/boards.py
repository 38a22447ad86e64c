"""Boards drawn as text."""

from games.engine import Game


def rows(text):
    return text.split()


def layout(text):
    """`*` is a mine and `.` a safe square."""
    lines = rows(text)
    mines = [(r, c) for r, line in enumerate(lines) for c, mark in enumerate(line) if mark == "*"]
    return Game.from_mines(len(lines), len(lines[0]), mines)


def safe_squares(game):
    """The safe squares that are still covered."""
    return list(game.grid.squares(game.grid.all & ~game.mines & ~game.uncovered))
