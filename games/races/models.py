import secrets

from django.db import models
from django.urls import reverse

from clearfield.models import Player
from games.engine import LEVELS, Game, Grid, Square
from games.play.notation import read_bits

__all__ = ["Race", "Racer", "new_id"]


def new_id() -> str:
    return secrets.token_hex(6)


class Race(models.Model):
    """Every change to a race or its racers first locks this row.

    Times are milliseconds since 1970, as a game's clock has them. A race needs nobody to end
    it: it is over once `closes` has passed, and each sign of life moves that on.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    level = models.CharField(max_length=12)
    layout = models.TextField()
    start_row = models.PositiveSmallIntegerField()
    start_col = models.PositiveSmallIntegerField()
    created = models.DateTimeField(auto_now_add=True, db_index=True)
    starts = models.BigIntegerField(default=0, help_text="0 until someone starts the countdown.")
    closes = models.BigIntegerField()
    version = models.PositiveIntegerField(default=0, help_text="Rises with each change to show.")
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Race {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("games:race", args=[self.id])

    @property
    def opening(self) -> Square:
        return self.start_row, self.start_col

    def board(self) -> Game:
        """The layout, all covered."""
        level = LEVELS[self.level]
        return Game(Grid.of(level.rows, level.cols), level.mines, read_bits(self.layout))


class Racer(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="racers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    game = models.CharField(max_length=24, unique=True, help_text="The id of their game and run.")
    percent = models.PositiveSmallIntegerField(default=0)
    mines_hit = models.PositiveSmallIntegerField(default=0)
    left = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(default=0, help_text="0 until they clear the board.")
    milliseconds = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Racer {self.pk}"
