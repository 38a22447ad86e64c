"""Board sizes, and what each is worth."""

from dataclasses import dataclass

MIN_SIDE = 4
MAX_SIDE = 80


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    rows: int
    cols: int
    mines: int
    multiplier: int
    par: int  # seconds

    @classmethod
    def custom(cls, rows: int, cols: int, mines: int) -> "Level":
        """An unranked level of any shape; `custom_level` also checks a player's choice."""
        return cls("custom", rows, cols, mines, 1, rows * cols - mines)

    @classmethod
    def named(cls, name: str, rows: int, cols: int, mines: int) -> "Level":
        """The level that a stored name and size stand for."""
        return cls.custom(rows, cols, mines) if name == "custom" else LEVELS[name]

    @property
    def title(self) -> str:
        return self.name.capitalize()


LEVELS = {
    level.name: level
    for level in (
        Level("beginner", 9, 9, 10, 1, 30),
        Level("intermediate", 16, 16, 40, 2, 120),
        Level("expert", 16, 30, 99, 3, 300),
    )
}


def custom_level(rows: int, cols: int, mines: int) -> Level:
    for name, side in (("Rows", rows), ("Columns", cols)):
        if not MIN_SIDE <= side <= MAX_SIDE:
            raise ValueError(f"{name} must be from {MIN_SIDE} to {MAX_SIDE}, not {side}.")
    # The first uncover keeps up to nine squares clear.
    most = rows * cols - 9
    if not 1 <= mines <= most:
        raise ValueError(f"Mines must be from 1 to {most} on a {rows} × {cols} board, not {mines}.")
    return Level.custom(rows, cols, mines)
