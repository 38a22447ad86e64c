from django.db import models

from games.races.models import Race

__all__: list[str] = []


class SharedBoard(models.Model):
    """The board of a round that is played together. Every move first locks this row."""

    race = models.OneToOneField(Race, models.CASCADE, primary_key=True, related_name="+")
    rev = models.PositiveIntegerField(help_text="That of its last step.")
    state = models.TextField(help_text="The position, the clock and each seat's part, as JSON.")
    recorded = models.BooleanField(default=False, help_text="Each player's run has been written.")

    class Meta:
        indexes = [
            models.Index(fields=["race"], condition=models.Q(recorded=False), name="unrecorded")
        ]

    def __str__(self) -> str:
        return f"Shared board {self.pk}"


class LogEntry(models.Model):
    """A step as it is stored. It names a seat, so it names nobody once that seat is deleted."""

    board = models.ForeignKey(SharedBoard, models.CASCADE, related_name="log", db_index=False)
    rev = models.PositiveIntegerField()
    seat = models.PositiveBigIntegerField(help_text="A racer's id, or 0 for the opening.")
    kind = models.CharField(max_length=6)
    square = models.CharField(max_length=5)
    milliseconds = models.PositiveBigIntegerField()
    changed = models.TextField(blank=True, help_text="The first bit, and the rest in hex.")
    unmarked = models.CharField(max_length=5, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "rev"], name="one_step")]

    def __str__(self) -> str:
        return f"Step {self.rev} of {self.board_id}"
