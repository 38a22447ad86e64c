from django.db import models
from django.utils import timezone

from clearfield.models import Player

from . import device_names

__all__ = ["Account", "Device", "Pass", "Passkey"]


class Account(models.Model):
    """Makes a player kept. It always has a recovery code, a passkey, or both."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    handle = models.CharField(max_length=32, help_text="What passkeys know the player by.")
    created = models.DateTimeField(default=timezone.now)
    code_hash = models.CharField(max_length=64, blank=True, db_index=True)
    code_made = models.DateTimeField(null=True, blank=True)
    codes_made = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Account since {self.created:%Y-%m-%d}"


class Passkey(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="passkeys")
    # Both in base64url. An id has up to 1,023 bytes.
    credential_id = models.CharField(max_length=1364, unique=True)
    public_key = models.TextField()
    sign_count = models.PositiveBigIntegerField(default=0)
    label = models.CharField(max_length=40, help_text="The browser that it was made in.")
    created = models.DateTimeField(default=timezone.now)
    used = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Passkey made in {self.device_name}"

    @property
    def device_name(self) -> str:
        return device_names.worded(self.label)


class Device(models.Model):
    """A browser that is signed in. Only the account's page reads this, never a move."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="devices")
    session_key = models.CharField(max_length=40, unique=True)
    previous_key = models.CharField(max_length=40, blank=True, help_text="Before signing in.")
    label = models.CharField(max_length=40)
    signed_in = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.device_name

    @property
    def device_name(self) -> str:
        return device_names.worded(self.label)


class Pass(models.Model):
    """Leave to sign in once, soon. A QR code holds one, and a right code or passkey earns one."""

    token_hash = models.CharField(primary_key=True, max_length=64)
    account = models.ForeignKey(Account, models.CASCADE, related_name="passes")
    expires = models.DateTimeField()
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Pass until {self.expires:%H:%M}"
