import re
import uuid
from datetime import datetime
from typing import Any, Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models.functions import Now
from django.urls import reverse
from django.utils import timezone

from . import markup

RESERVED_SLUGS = ("feed", "images")
SITE_BYLINE = "{site}"


def validate_slug_is_free(slug: str) -> None:
    if slug.lower() in RESERVED_SLUGS:
        raise ValidationError(f"The site itself uses /devlog/{slug}/. Choose another slug.")


def author_of(byline: str) -> str:
    return byline.replace(SITE_BYLINE, settings.SITE_NAME) or str(settings.OWNER_NAME)


# First in this file, so that `dumpdata` writes it ahead of the articles: see shipped.py.
class Installation(models.Model):
    """Remembers that a shipped article was installed, whatever became of it since."""

    name = models.CharField(primary_key=True, max_length=80)
    article_uuid = models.UUIDField(default=uuid.uuid4)
    installed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class ArticleQuerySet(models.QuerySet["Article"]):
    def published(self) -> Self:
        """All that a visitor may see. The database's clock keeps this query's SQL constant."""
        return self.filter(status=Article.Status.PUBLISHED, published_at__lte=Now())

    def without_text(self) -> Self:
        return self.defer("body", "html")


class Article(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"

    title = models.CharField(max_length=200)
    slug = models.SlugField(max_length=80, unique=True, validators=[validate_slug_is_free])
    summary = models.TextField(max_length=500)
    body = models.TextField(max_length=200_000)
    byline = models.CharField(max_length=100, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    published_at = models.DateTimeField("publish at", null=True, blank=True)
    featured = models.BooleanField(default=False)
    # Feed readers know an article by this, so that a new slug does not make it a new entry.
    uuid = models.UUIDField(default=uuid.uuid4, editable=False)
    updated_at = models.DateTimeField(auto_now=True)
    html = models.TextField(editable=False)
    minutes = models.PositiveIntegerField(default=1, editable=False)

    objects = ArticleQuerySet.as_manager()

    class Meta:
        ordering = ["-published_at", "-id"]
        indexes = [models.Index(fields=["published_at"])]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.render()
        if self.status == self.Status.PUBLISHED:
            # Whole seconds, as the admin's form and the database's clock are no finer.
            self.published_at = (self.published_at or timezone.now()).replace(microsecond=0)
        with transaction.atomic():
            before = Article.objects.without_text().filter(pk=self.pk).first()
            super().save(*args, **kwargs)
            if before and before.slug != self.slug:
                # A slug that no visitor saw must not take over an older article's redirect.
                taken = OldSlug.objects.filter(slug=before.slug).exists()
                if before.is_out or not taken:
                    OldSlug.objects.update_or_create(slug=before.slug, defaults={"article": self})
            if self.featured and self.is_out and not (before and before.featured and before.is_out):
                Article.objects.published().exclude(pk=self.pk).update(featured=False)

    def get_absolute_url(self) -> str:
        return reverse("devlog:article", args=[self.slug])

    def render(self) -> None:
        document = markup.render(self.body, self.title)
        self.html, self.minutes = document.html, document.minutes

    @property
    def is_out(self) -> bool:
        due = self.published_at is not None and self.published_at <= timezone.now()
        return due and self.status == self.Status.PUBLISHED

    @property
    def author(self) -> str:
        return author_of(self.byline)

    @property
    def changed_at(self) -> datetime:
        """When readers last got something new: a scheduled article is edited before it is out."""
        return max(self.updated_at, self.published_at or self.updated_at)

    @property
    def thread_key(self) -> str:
        return f"article:{self.pk}"

    @property
    def first_image(self) -> str | None:
        match = re.search(r'<img src="(/[^"&]+)"', self.html)
        return match[1] if match else None


class OldSlug(models.Model):
    slug = models.SlugField(primary_key=True, max_length=80)
    article = models.ForeignKey(Article, models.CASCADE, related_name="old_slugs")

    def __str__(self) -> str:
        return self.slug


class Image(models.Model):
    """Kept in the database, since several instances of the site share no disk."""

    name = models.CharField(max_length=40, unique=True, editable=False)
    description = models.CharField(
        max_length=200, blank=True, help_text="What it shows, for readers who cannot see it."
    )
    content = models.BinaryField()
    uploaded_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.description or self.name

    def get_absolute_url(self) -> str:
        return reverse("devlog:image", args=[self.name])

    @property
    def markdown(self) -> str:
        description = re.sub(r"[][\\`]", r"\\\g<0>", self.description)
        return f"![{description}]({self.get_absolute_url()})"
