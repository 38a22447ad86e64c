from django.db import models

from games.engine import LEVELS, Game, Grid, Square
from games.play.notation import read_bits


class DailyBoard(models.Model):
    """The layout that everyone gets on one UTC day."""

    LEVEL = LEVELS["intermediate"]

    day = models.DateField(primary_key=True)
    layout = models.TextField()
    start_row = models.PositiveSmallIntegerField()
    start_col = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Daily board of {self.day}"

    @property
    def start(self) -> Square:
        return self.start_row, self.start_col

    def board(self) -> Game:
        """The layout, all covered."""
        level = self.LEVEL
        return Game(Grid.of(level.rows, level.cols), level.mines, read_bits(self.layout))
