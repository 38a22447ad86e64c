import secrets

from django.db import models
from django.urls import reverse

from clearfield.models import Player
from games.engine import Game, Grid, Level, Square
from games.play.notation import read_bits, read_square

__all__ = ["Attempt", "Challenge", "new_id"]


def new_id() -> str:
    return secrets.token_hex(6)


class Challenge(models.Model):
    """It holds its own copy of the board, so it outlasts the run that it was made from."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    level = models.CharField(max_length=12)
    rows = models.PositiveSmallIntegerField()
    cols = models.PositiveSmallIntegerField()
    mine_count = models.PositiveSmallIntegerField()
    no_guess = models.BooleanField()
    layout = models.TextField()
    first_square = models.CharField(max_length=9, blank=True, help_text="ROW,COL, if there is one.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Challenge {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("games:challenge", args=[self.id])

    @property
    def rules(self) -> Level:
        return Level.named(self.level, self.rows, self.cols, self.mine_count)

    @property
    def opening(self) -> Square | None:
        return read_square(self.first_square) if self.first_square else None

    def board(self) -> Game:
        """The layout, all covered."""
        return Game(Grid.of(self.rows, self.cols), self.mine_count, read_bits(self.layout))


class Attempt(models.Model):
    """A player's one row in a challenge's table."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    # Not a ForeignKey: a try stays spent when its run is deleted, and may have no run yet.
    game = models.CharField(max_length=24, help_text="The id of its game and run.")
    sent = models.BooleanField(default=False, help_text="The run that the challenge was made from.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "challenge"], name="one_attempt")]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
