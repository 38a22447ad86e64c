from django.db import models
from django.utils import timezone

from clearfield.models import Player
from games.engine import Square
from games.play.notation import read_square

from . import glicko
from .positions import Position

__all__ = ["CurrentPuzzle", "PlayerRating", "Puzzle", "Try"]


class Rated(models.Model):
    value = models.FloatField("rating", default=1500.0)
    deviation = models.FloatField(default=350.0)
    volatility = models.FloatField(default=0.06)

    class Meta:
        abstract = True

    @property
    def rating(self) -> glicko.Rating:
        return glicko.Rating(self.value, self.deviation, self.volatility)

    def save_rating(self, rating: glicko.Rating) -> None:
        self.value, self.deviation, self.volatility = rating
        self.save()


class Puzzle(Rated):
    """Shared by all players. See `Position` for the key and the board."""

    key = models.CharField(primary_key=True, max_length=20)
    theme = models.CharField(max_length=20)
    board = models.TextField()

    class Meta:
        indexes = [
            models.Index(fields=["theme", "value"], name="puzzle_by_theme"),
            models.Index(fields=["value"], name="puzzle_by_rating"),
        ]

    def __str__(self) -> str:
        return f"{self.theme} puzzle {self.key}"

    @property
    def position(self) -> Position:
        return Position.read(self.theme, self.board)


class PlayerRating(Rated):
    """Made by a player's first rated try."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Rated {self.value:.0f}"


class Try(models.Model):
    """One answer to one puzzle. The course's progress is counted from these."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="+")
    lesson = models.CharField(max_length=20, blank=True, help_text="Empty outside the course.")
    square = models.CharField(max_length=5, blank=True, help_text="Empty if given up.")
    solved = models.BooleanField()
    made = models.DateTimeField(default=timezone.now, db_index=True)
    comes_back = models.DateTimeField(null=True, help_text="Set until a miss is tried again.")
    # The rest is set for a rated try only. With it, two players' ratings can be made into one.
    change = models.SmallIntegerField(null=True)
    puzzle_rating = models.FloatField(null=True)
    puzzle_deviation = models.FloatField(null=True)

    class Meta:
        verbose_name_plural = "tries"
        indexes = [models.Index(fields=["player", "puzzle"], name="try_by_player")]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "puzzle"],
                condition=models.Q(change__isnull=False),
                name="one_rated_try",
            )
        ]

    def __str__(self) -> str:
        return f"{'Solved' if self.solved else 'Missed'} {self.puzzle_id}"

    @property
    def chosen(self) -> Square | None:
        return read_square(self.square) if self.square else None


class CurrentPuzzle(models.Model):
    """The puzzle that one page shows to one player, until they ask for the next."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    lesson = models.CharField(max_length=20, blank=True, help_text="Empty outside the course.")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="+")
    answer = models.ForeignKey(Try, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson"], name="one_current_puzzle")
        ]

    def __str__(self) -> str:
        return f"Showing {self.puzzle_id}"
