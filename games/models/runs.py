import re
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from games.contests import contest_for
from games.engine import Game, Grid, Level, Square
from games.play.kinds import DAILY_GRACE, Origin, Rights, rights_of, sealed, unsealed_at
from games.play.notation import Move, read_bits, read_log, read_square
from games.rounding import percent

from .naming import NameCodeField, name_code
from .players import Ban

__all__ = [
    "DAILY_GRACE",
    "TIMED_WIN",
    "MoveChunk",
    "Origin",
    "Outcome",
    "Run",
    "RunQuerySet",
    "Speed",
    "sealed",
    "unsealed_at",
]


class Outcome(models.TextChoices):
    PLAYING = "playing", pgettext_lazy("how a game ended", "Unfinished")
    WON = "won", pgettext_lazy("how a game ended", "Won")
    LOST = "lost", pgettext_lazy("how a game ended", "Lost")
    GAVE_UP = "gave-up", pgettext_lazy("how a game ended", "Given up")


LEVEL_TITLES = {
    "beginner": gettext_lazy("Beginner"),
    "intermediate": gettext_lazy("Intermediate"),
    "expert": gettext_lazy("Expert"),
    "custom": gettext_lazy("Custom"),
}


class Speed(models.TextChoices):
    """What was made of a win's speed when it ended."""

    USUAL = "", "Not in question"
    ONE_TAP = "one-tap", "Cleared by its first tap"
    HELD = "held", "Too fast: held"
    PASSED = "passed", "Too fast, but passed"


# Wins whose times can be compared.
TIMED_WIN = models.Q(
    outcome=Outcome.WON,
    assisted=False,
    paused=False,
    mistimed=False,
    hidden=False,
    speed__in=[Speed.USUAL, Speed.PASSED],
)


class RunQuerySet(models.QuerySet["Run"]):
    def brief(self) -> "RunQuerySet":
        """Without the layout and the log, which are most of a row, and with `banned`."""
        bans = Ban.objects.filter(player=models.OuterRef("player"))
        # The annotation fills `Run.banned`, which would otherwise cost a query for each row.
        return self.defer("layout", "moves").annotate(banned=models.Exists(bans))  # type: ignore[no-redef]


class Run(models.Model):
    """The lasting record of a game, from its first uncover on."""

    id = models.CharField(primary_key=True, max_length=24)
    # A Player's id. Programs read and write it as text, which a ForeignKey would not allow.
    player = models.CharField(max_length=32)
    name_code = NameCodeField(null=True, editable=False)
    level = models.CharField(max_length=12, choices=LEVEL_TITLES)
    rows = models.PositiveSmallIntegerField()
    cols = models.PositiveSmallIntegerField()
    mine_count = models.PositiveSmallIntegerField()
    no_guess = models.BooleanField(default=False)
    hard = models.BooleanField(default=False)
    origin = models.CharField(max_length=10, choices=Origin.choices, default=Origin.FRESH.value)
    day = models.DateField(null=True, blank=True, help_text="Of a daily board.")
    contest = models.CharField(max_length=12, blank=True, help_text="Its challenge or race.")
    assisted = models.BooleanField(default=False)
    paused = models.BooleanField(default=False, help_text="A pause was left off the clock.")
    mistimed = models.BooleanField(default=False, help_text="The machine's time was set back.")
    hidden = models.BooleanField(default=False, help_text="Kept off every table of scores.")
    outcome = models.CharField(max_length=7, choices=Outcome, default=Outcome.PLAYING)
    score = models.PositiveIntegerField(default=0, help_text="As last banked.")
    uncovered = models.PositiveSmallIntegerField(default=0)
    started = models.DateTimeField()
    ended = models.DateTimeField(null=True, blank=True)
    milliseconds = models.PositiveBigIntegerField(default=0)
    pause_milliseconds = models.PositiveBigIntegerField(
        default=0, db_default=0, help_text="The part of its time that was spent in pauses."
    )
    clicks = models.PositiveIntegerField(default=0, help_text="Moves made, wasted ones included.")
    setup_moves = models.PositiveIntegerField(
        default=0, help_text="At the head of the log, to set up the position that it began from."
    )
    # The rest is written when the game ends.
    restart = models.BooleanField(default=False, help_text="Left at once, so not a loss.")
    flagless = models.BooleanField(default=False, help_text="Won without placing a flag.")
    speed = models.CharField(max_length=7, choices=Speed, blank=True, default="", db_default="")
    bbbv = models.PositiveSmallIntegerField("3BV", default=0)
    bbbv_done = models.PositiveSmallIntegerField("3BV done", default=0)
    layout = models.TextField(blank=True)
    moves = models.TextField(blank=True, help_text="Empty where the log passed its cap.")

    objects = RunQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["player", "-started"], name="run_history"),
            models.Index(fields=["started"], name="run_started"),
            models.Index(fields=["name_code"], name="run_by_name"),
            models.Index(
                fields=["started", "hidden", "player"],
                condition=models.Q(speed=Speed.HELD.value),
                name="run_held",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "day"],
                condition=models.Q(origin=Origin.DAILY.value),
                name="one_daily_try",
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_level_display()} run {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("games:run", args=[self.id])

    @property
    def rules(self) -> Level:
        return Level.named(self.level, self.rows, self.cols, self.mine_count)

    @property
    def sealed(self) -> bool:
        return sealed(self.day) or self._contest_sealed

    @cached_property
    def _contest_sealed(self) -> bool:
        return contest_for(self.origin).is_sealed(self.contest)

    @property
    def rights(self) -> Rights:
        return rights_of(self.origin, self.sealed)

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def held(self) -> bool:
        return self.speed == Speed.HELD

    @cached_property
    def banned(self) -> bool:
        return Ban.objects.filter(player=self.player).exists()

    @property
    def late(self) -> bool:
        """Whether this is a daily try that ended after its board was made public."""
        if self.rights.table != "day" or not self.day or not self.ended:
            return False
        return self.ended >= unsealed_at(self.day)

    @property
    def ending(self) -> str:
        if self.restart:
            return pgettext("how a game ended", "Restarted")
        return self.get_outcome_display()

    @property
    def percent_uncovered(self) -> int:
        return self.uncovered * 100 // (self.rows * self.cols - self.mine_count)

    @property
    def shows_bbbv(self) -> bool:
        """3BV says something of a layout, so a sealed one is shown only to those who cleared it."""
        # A run that began from a position did not earn all of its 3BV.
        return bool(self.ended) and not self.setup_moves and (self.won or self.rights.public)

    @property
    def bbbv_a_second(self) -> float | None:
        return self.bbbv_done * 1000 / self.milliseconds if self.milliseconds else None

    @property
    def pace(self) -> int | None:
        """The milliseconds in which a loss would have been won, at its 3BV a second."""
        if self.won or not self.shows_bbbv or not self.bbbv_done:
            return None
        return self.milliseconds * self.bbbv // self.bbbv_done

    @property
    def efficiency(self) -> int:
        """3BV done for each hundred moves. Chords can take it past 100."""
        return percent(self.bbbv_done, self.clicks) if self.clicks else 0

    def board(self) -> Game:
        """A finished run's layout, all covered."""
        return Game(Grid.of(self.rows, self.cols), self.mine_count, read_bits(self.layout))

    def opening(self) -> Square | None:
        """Where it began. Without its log any blank will do, so that the start is still safe."""
        if first := re.search(r"o([0-9]+,[0-9]+)@", self.moves):
            return read_square(first[1])
        if self.origin == Origin.IMPORT:
            return None
        board = self.board()
        return next(board.grid.squares(board.grid.all & ~board.grid.spread(board.mines)), None)

    def log(self) -> list[tuple[Move, int]]:
        """Each move with its milliseconds; they replay from `board` to the run's end."""
        return read_log(self.moves)


@receiver(pre_save, sender=Run)
def _name_loaded_run(instance: Run, raw: bool, **_: Any) -> None:
    """`loaddata` skips a field's own `pre_save`, and a dump from 1.0.0 has no codes."""
    if raw:
        instance.name_code = name_code(instance.player)


class MoveChunk(models.Model):
    """Older moves of a game in progress, kept out of the session so that its size stays flat."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="chunks")
    moves = models.TextField()

    def __str__(self) -> str:
        return f"Moves of {self.run_id}"
