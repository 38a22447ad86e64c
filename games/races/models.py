import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from clearfield.models import Player
from games.engine import LEVELS, Game, Grid, Level, Square
from games.play.notation import read_bits

__all__ = ["Race", "Racer", "new_id"]


def new_id() -> str:
    return secrets.token_hex(6)


class Choice(models.Model):
    """What is played: a round's own, or what a room offers for its next."""

    mode = models.CharField(max_length=12, default="race")
    level = models.CharField(max_length=12)
    rows = models.PositiveSmallIntegerField(default=0, help_text="Only for Custom.")
    cols = models.PositiveSmallIntegerField(default=0, help_text="Only for Custom.")
    mine_count = models.PositiveSmallIntegerField(default=0, help_text="Only for Custom.")

    class Meta:
        abstract = True

    @property
    def rules(self) -> Level:
        return LEVELS.get(self.level) or Level.named(
            "custom", self.rows, self.cols, self.mine_count
        )

    def choose(self, level: Level, mode: str) -> None:
        self.mode, self.level = mode, level.name
        if level.name not in LEVELS:
            self.rows, self.cols, self.mine_count = level.rows, level.cols, level.mines


class Room(Choice):
    """A link that lasts. Joining, leaving and starting a round first lock this row."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    round = models.ForeignKey("Race", models.SET_NULL, null=True, related_name="+")
    used = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Room {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("games:race", args=[self.id])


class Member(models.Model):
    """Someone who has joined a room. The row stays when they leave, and keeps their wins."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    maker = models.BooleanField(default=False)
    seen = models.BigIntegerField(default=0, help_text="Milliseconds since 1970.")
    left = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    wins = models.PositiveIntegerField(default=0)
    called = models.CharField(
        max_length=12, blank=True, help_text="The round that keeps a seat for them to take."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_member")]

    def __str__(self) -> str:
        return f"Member {self.pk}"


class Race(Choice):
    """A room's round, in any mode. Every change to it or its racers first locks this row.

    Times are milliseconds since 1970, as a game's clock has them. A race needs nobody to end
    it: it is over once `closes` has passed, and each sign of life moves that on.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    room = models.ForeignKey(Room, models.CASCADE, null=True, related_name="rounds")
    number = models.PositiveIntegerField(default=1)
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
        return reverse("games:race", args=[self.room_id or self.id])

    @property
    def opening(self) -> Square:
        return self.start_row, self.start_col

    def board(self) -> Game:
        """The layout, all covered."""
        level = self.rules
        return Game(Grid.of(level.rows, level.cols), level.mines, read_bits(self.layout))

    def opening_percent(self) -> int:
        opened = self.board().open(*self.opening)
        return opened.uncovered_count * 100 // opened.safe_count


class Racer(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="racers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    game = models.CharField(max_length=24, unique=True, help_text="The id of their game and run.")
    percent = models.PositiveSmallIntegerField(default=0)
    mines_hit = models.PositiveSmallIntegerField(default=0)
    left = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(default=0, help_text="0 until they clear the board.")
    milliseconds = models.PositiveBigIntegerField(default=0)
    position = models.TextField(blank=True, help_text="Uncovered squares and flags, to watch.")

    def __str__(self) -> str:
        return f"Racer {self.pk}"
