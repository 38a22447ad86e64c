from django.db import models
from django.utils import timezone


class Player(models.Model):
    """Whoever runs, names, entries and comments belong to. See `clearfield.identity.players`."""

    id = models.CharField(primary_key=True, max_length=32)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        # Never the id, which is as secret as the session that holds it.
        return f"Player since {self.created:%Y-%m-%d}"


class Erasure(models.Model):
    """A deletion of a player's data that has begun. The row goes with the player, at its end."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return "A deletion under way"


class Usage(models.Model):
    """How often one visitor or address has done one limited thing in the current window."""

    key = models.CharField(primary_key=True, max_length=120)
    count = models.IntegerField()
    ends = models.BigIntegerField(db_index=True, help_text="Seconds since 1970.")

    def __str__(self) -> str:
        return self.key


class Appearance(models.Model):
    """One row at most. Pages read it through `clearfield.appearance.chosen`."""

    tagline = models.CharField(max_length=120, blank=True)
    accent = models.CharField(max_length=7, blank=True)
    menu_links = models.TextField(blank=True)
    footer_links = models.TextField(blank=True)
    logo_version = models.CharField(max_length=12, blank=True, editable=False)
    logo = models.BinaryField(default=b"")

    class Meta:
        verbose_name_plural = "appearance"

    def __str__(self) -> str:
        return "Tagline, logo, colour and links"
