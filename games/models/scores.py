from django.db import models

from .runs import Run


class DisplayName(models.Model):
    """The name that a player chose. A player without one has no row, unless it was hidden."""

    LONGEST = 30

    player = models.CharField(primary_key=True, max_length=32)
    name = models.CharField(max_length=LONGEST, blank=True)
    hidden = models.BooleanField(
        default=False, help_text="Tables show the generated name, whatever the player chooses."
    )
    changed = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name or "No name"


class Entry(models.Model):
    """A player's best run in one table. Derived from runs, so that no page has to sort them."""

    FIRST_LOSS = 1 << 60  # above any time in milliseconds
    NO_POINTS = FIRST_LOSS + (1 << 32)

    table_key = models.CharField(max_length=40)
    player = models.CharField(max_length=32)
    run = models.ForeignKey(Run, models.CASCADE, related_name="entries")
    merit = models.PositiveBigIntegerField(help_text="Lowest first; see merit_of.")
    score = models.PositiveIntegerField()
    ended = models.DateTimeField()
    sample = models.PositiveSmallIntegerField(help_text="How many entries this one stands for.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["player", "table_key"], name="one_entry")]
        indexes = [
            models.Index(fields=["table_key", "merit", "ended"], name="entry_order"),
            models.Index(fields=["table_key", "sample", "merit", "ended"], name="entry_sample"),
        ]

    def __str__(self) -> str:
        return f"{self.run_id} in {self.table_key}"

    @classmethod
    def merit_of(cls, run: Run) -> int:
        """One number that puts wins first, by time, and then losses, by score."""
        return run.milliseconds if run.won else cls.NO_POINTS - run.score

    @property
    def won(self) -> bool:
        return self.merit < self.FIRST_LOSS

    @property
    def milliseconds(self) -> int | None:
        """A loss has no time."""
        return self.merit if self.won else None
