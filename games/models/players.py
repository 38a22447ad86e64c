from hashlib import sha256

from django.db import models
from django.urls import reverse

from clearfield.models import Player

__all__ = ["Ban", "Handover", "Preferences", "Profile"]


class Preferences(models.Model):
    """What a player chose at /settings/. One who chose nothing has no row."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    tap = models.CharField(max_length=4, default="open")  # or "flag"
    hold = models.PositiveSmallIntegerField(default=350)  # milliseconds
    click_chords = models.BooleanField(default=True)
    auto_flag = models.BooleanField(default=False)
    questions = models.BooleanField(default=False)
    confirm = models.BooleanField(default=True)  # before giving up a game
    left_handed = models.BooleanField(default=False)
    sound = models.BooleanField(default=False)
    vibrate = models.BooleanField(default=True)
    theme = models.CharField(max_length=6, default="system")  # or "light", "dark"
    skin = models.CharField(max_length=7, default="modern")  # or "classic"
    square_pixels = models.PositiveSmallIntegerField(default=0, db_default=0)  # 0 fits the screen

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return "A player's settings"


class Profile(models.Model):
    """A player's public page. It is made when they first stand in a table."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    public_id = models.CharField(max_length=16, unique=True)
    private = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Profile {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse("games:profile", args=[self.public_id])

    @staticmethod
    def public_id_of(player: str) -> str:
        """A hash, so that it says nothing of the player's secret id."""
        return sha256(f"profile:{player}".encode()).hexdigest()[:16]

    @classmethod
    def of(cls, player: str) -> "Profile":
        """Call with the player's row locked."""
        defaults = {"public_id": cls.public_id_of(player)}
        return cls.objects.get_or_create(player_id=player, defaults=defaults)[0]


class Ban(models.Model):
    """The owner has taken this player out of all tables. They play on, and keep their runs."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return "A player taken out of the tables"


class Handover(models.Model):
    """A merged player whose older runs have yet to move. See `games.player_data.merging`."""

    source = models.CharField(primary_key=True, max_length=32)
    target = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return "Runs on their way to another player"
