import hashlib
import unicodedata
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q
from django.urls import get_script_prefix, reverse
from django.utils import timezone

from clearfield.hooks.threads import KEY_PATTERN
from clearfield.models import Player

LONGEST_NAME = 60
LONGEST_BODY = 4000
EDIT_WINDOW = timedelta(minutes=15)
_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


def fingerprint(*facts: str | int | datetime) -> str:
    """The same for the same facts on every site, so that an import knows what it has met."""
    texts = [
        each.astimezone(UTC).isoformat() if isinstance(each, datetime) else each for each in facts
    ]
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:32]


def words_fingerprint(name: str, created: datetime, body: str) -> str:
    """Knows a copy of an imported comment under another id: the same author, second and words."""
    name, words = (unicodedata.normalize("NFC", " ".join(text.split())) for text in (name, body))
    return fingerprint("words", name, created.replace(microsecond=0), words)


def thread_url(key: str) -> str:
    return _thread_url(key, get_script_prefix())


@lru_cache(maxsize=512)
def _thread_url(key: str, prefix: str) -> str:
    """Cached, because a page asks for it once for each comment."""
    return reverse("comments:thread", args=[key])


class Thread(models.Model):
    """One page's comments. Every change to them first locks this row."""

    key = models.CharField(
        primary_key=True,
        max_length=40,
        validators=[RegexValidator(rf"\A{KEY_PATTERN}\Z", "A key looks like article:12.")],
        help_text="As in the thread's own address: game:1 or article:12.",
    )
    closed = models.BooleanField(default=False, help_text="Takes no new comments or edits.")
    # Kept here so that reading a long thread never has to count it.
    published = models.PositiveIntegerField(default=0, editable=False)
    listed = models.PositiveIntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return self.key

    def get_absolute_url(self) -> str:
        return thread_url(self.key)


class Status(models.TextChoices):
    PUBLISHED = "published"
    HELD = "held"
    HIDDEN = "hidden"
    DELETED = "deleted"


class Comment(models.Model):
    thread = models.ForeignKey(Thread, models.PROTECT, related_name="comments", db_index=False)
    parent = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    # The id of the comment that began the conversation: its own, unless it is a reply.
    root = models.BigIntegerField(default=0, db_index=True)
    # When that comment was written. Ids alone would put imported conversations after newer ones.
    began = models.DateTimeField(default=_LONG_AGO)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    body = models.TextField(blank=True)
    html = models.TextField(blank=True)
    markup_version = models.PositiveSmallIntegerField(default=1)
    by_owner = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PUBLISHED)
    held_because = models.CharField(max_length=100, blank=True)
    approved = models.BooleanField(default=False)
    # Published, or standing as a placeholder above a published reply.
    listed = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    edited = models.DateTimeField(null=True, blank=True)
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    address = models.CharField("address hash", max_length=32, blank=True)
    # A keyed hash of the POST that made it, by which the same POST is known again.
    receipt = models.CharField(max_length=64, blank=True, db_index=True)
    # A keyed hash of the copy of the form that sent it, which may send a second text.
    form_copy = models.CharField(max_length=32, blank=True)
    # The fingerprint of an imported comment that did not keep its id.
    origin = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["origin"], condition=~Q(origin=""), name="comments_imported_once"
            )
        ]
        indexes = [
            models.Index(
                fields=["thread", "began", "root", "id", "listed"],
                condition=Q(listed=True),
                name="comments_reading_order",
            ),
            models.Index(fields=["thread", "status", "id"], name="comments_by_status"),
        ]

    def __str__(self) -> str:
        # Never the name or the text: the admin's log keeps this after the comment is deleted.
        return f"Comment {self.pk}"

    def get_absolute_url(self) -> str:
        """Names the comment, not its page, which changes as others come and go."""
        return f"{thread_url(self.thread_id)}?at={self.pk}#comment-{self.pk}"

    def written_by(self, visitor: str | None) -> bool:
        return bool(visitor) and self.visitor == visitor

    def is_fresh(self) -> bool:
        return timezone.now() - self.created <= EDIT_WINDOW

    @property
    def fingerprint(self) -> str:
        return self.origin or fingerprint(self.pk, self.created)

    @property
    def revision(self) -> str:
        """Changes with each edit, and is empty before the first."""
        return fingerprint(self.edited) if self.edited else ""


class Erased(models.Model):
    """A deleted comment or a lifted block, which no import may bring back."""

    fingerprint = models.CharField(primary_key=True, max_length=32)

    def __str__(self) -> str:
        return self.fingerprint


class Link(models.Model):
    """A link to another site in a comment, so that a campaign can be noticed."""

    comment = models.ForeignKey(Comment, models.CASCADE, related_name="links")
    digest = models.CharField(max_length=32, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Report(models.Model):
    comment = models.ForeignKey(Comment, models.CASCADE, related_name="reports")
    visitor = models.CharField(max_length=32, db_index=True)
    settled = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["comment", "visitor"], name="comments_one_report_each")
        ]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Block(models.Model):
    visitor = models.CharField(max_length=32, unique=True)
    address = models.CharField("address hash", max_length=32, blank=True, db_index=True)
    address_seen = models.DateTimeField(default=timezone.now)
    comment = models.ForeignKey(Comment, models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "blocked writer"

    def __str__(self) -> str:
        return f"Block {self.pk}"

    @property
    def fingerprint(self) -> str:
        return fingerprint("block", self.visitor, self.created)


class Policy(models.Model):
    """The site-wide switches: at most one row."""

    hold_all = models.BooleanField(
        "hold every comment",
        default=False,
        help_text="New and edited comments wait for your approval.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "settings"

    def __str__(self) -> str:
        return "Comment settings"


class Notice(models.Model):
    """Mail that the owner is due. It holds no text, so a deleted comment leaves nothing here."""

    class Kind(models.TextChoices):
        NEW = "new"
        HELD = "held"
        EDITED = "edited"
        REPORTED = "reported"

    comment = models.ForeignKey(Comment, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=10, choices=Kind)
    site = models.TextField(help_text="The site's address, for the links in the mail.")
    created = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Notice {self.pk}"


class Outgoing(models.Model):
    """A row that may owe a writer a mail."""

    due = models.DateTimeField(null=True, blank=True, db_index=True)
    first_tried = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True


class ReplyNotice(Outgoing):
    """Tells a player of a reply, by mark and by mail. It counts once the reply is published."""

    reply = models.OneToOneField(Comment, models.CASCADE, related_name="+")
    # No constraint: checking it locks the player, so two who answer each other would deadlock.
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    seen = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["player", "seen"], name="comments_unseen_replies")]

    def __str__(self) -> str:
        return f"Reply notice {self.pk}"


class Subscription(Outgoing):
    """An address at which a player asked to hear of replies. Its own mail asks to confirm it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    email = models.EmailField()
    confirmed = models.BooleanField(default=False)
    asked = models.DateTimeField(default=timezone.now)
    confirm_key = models.CharField(max_length=32, unique=True)
    # The same wherever the address is, so that one link stops all mail to it.
    stop_key = models.CharField(max_length=32, db_index=True)
    site = models.TextField(help_text="The site's address, for the links in the mail.")
    language = models.CharField(max_length=35, default="en", help_text="That of its mail.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "stop_key"], name="comments_address_once")
        ]

    def __str__(self) -> str:
        return f"Subscription {self.pk}"
