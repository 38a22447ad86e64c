import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any, Self
from urllib.parse import quote

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation, ValidationError
from django.core.files.images import get_image_dimensions
from django.db import models, transaction
from django.db.models.functions import Now
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from . import images, languages, markup, slugs
from .finding import tags as tag_lines
from .text import plain

RESERVED_SLUGS = ("feed", "images")
SLUG_LENGTH = 80
SITE_BYLINE = "{site}"
SHIPPED_BYLINE = "Clearfield"  # whatever the site is called


def validate_slug_is_free(slug: str) -> None:
    if slug.lower() in RESERVED_SLUGS:
        address = reverse("devlog:article", args=[slug])
        raise ValidationError(f"The site itself uses {address}. Choose another slug.")


def is_used_by_site(name: str) -> bool:
    """Whether the site has addresses of its own that begin with /name."""
    return name.lower() in _first_names()


@cache
def _first_names() -> frozenset[str]:
    def names(resolver: URLResolver) -> Iterator[str]:
        for entry in resolver.url_patterns:
            if first := re.match(r"\^?([\w-]+)(/|\$|$)", str(entry.pattern)):
                yield first[1]
            elif isinstance(entry, URLResolver):
                yield from names(entry)

    return frozenset([*names(get_resolver()), settings.STATIC_URL.strip("/")])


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
        """The devlog: visible articles, and no pages."""
        return self.visible().filter(kind=Article.Kind.ARTICLE)

    def visible(self) -> Self:
        """All that a visitor may see. The database's clock keeps this query's SQL constant."""
        return self.filter(status=Article.Status.PUBLISHED, published_at__lte=Now())

    def without_text(self) -> Self:
        return self.defer("body", "html", "search_text")


class Article(models.Model):
    """An article of the devlog, or an undated page such as /about/."""

    class Kind(models.TextChoices):
        ARTICLE = "article"
        PAGE = "page"

    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"

    title = models.CharField(max_length=200)
    slug = slugs.SlugField(max_length=SLUG_LENGTH, unique=True, validators=[validate_slug_is_free])
    summary = models.TextField(max_length=500)
    body = models.TextField(max_length=200_000)
    language = models.CharField(max_length=35, default="en", validators=[languages.validate])
    byline = models.CharField(max_length=100, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    published_at = models.DateTimeField("publish at", null=True, blank=True)
    featured = models.BooleanField(default=False)
    kind = models.CharField(max_length=10, choices=Kind, default="article", db_default="article")
    tags = models.CharField(
        max_length=1000, blank=True, default="", db_default="", validators=[tag_lines.validate]
    )
    without_comments = models.BooleanField(default=False, db_default=False)
    # Feed readers know an article by this, so that a new slug does not make it a new entry.
    uuid = models.UUIDField(default=uuid.uuid4, editable=False)
    updated_at = models.DateTimeField(auto_now=True)
    html = models.TextField(editable=False)
    minutes = models.PositiveIntegerField(default=1, editable=False)
    markup_version = models.PositiveSmallIntegerField(default=1, editable=False)
    search_text = models.TextField(default="", db_default="", editable=False)
    # What `import_articles` left. It may replace that, but never the owner's own edits.
    imported_version = models.CharField(max_length=32, default="", db_default="", editable=False)

    objects = ArticleQuerySet.as_manager()

    class Meta:
        ordering = ["-published_at", "-id"]
        indexes = [
            models.Index(fields=["published_at"]),
            # Lists are counted from this alone, with no need to read past each article's text.
            models.Index(fields=["kind", "status", "published_at"]),
        ]
        verbose_name_plural = "articles and pages"

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.slug = slugs.normalize(self.slug)
        self.render()
        if self.status == self.Status.PUBLISHED:
            # Whole seconds, as the admin's form and the database's clock are no finer.
            self.published_at = (self.published_at or timezone.now()).replace(microsecond=0)
        with transaction.atomic():
            before = Article.objects.without_text().filter(pk=self.pk).first()
            super().save(*args, **kwargs)
            self._file_under_tags()
            if before and before.slug != self.slug:
                # A slug that no visitor saw must not take over an older article's redirect.
                taken = OldSlug.objects.filter(slug=before.slug).exists()
                if before.is_published or not taken:
                    OldSlug.objects.update_or_create(slug=before.slug, defaults={"article": self})
            was_shown = before and before.featured and before.is_published
            if self.featured and self.is_published and not self.is_page and not was_shown:
                Article.objects.published().exclude(pk=self.pk).update(featured=False)

    def get_absolute_url(self) -> str:
        if self.is_page:
            return f"/{quote(self.slug)}/"
        return reverse("devlog:article", args=[self.slug])

    def clean(self) -> None:
        if self.is_page and is_used_by_site(self.slug):
            message = f"The site itself uses /{self.slug}/. Choose another slug."
            raise ValidationError({"slug": message})

    def _file_under_tags(self) -> None:
        self.tag_set.all().delete()
        rows = (Tag(article=self, slug=slug, name=name) for slug, name in self.tag_pairs)
        Tag.objects.bulk_create(rows)

    def render(self) -> None:
        document = markup.render(self.body, self.title, size_of_image)
        self.html, self.minutes = document.html, document.minutes
        self.markup_version = markup.VERSION
        words = [self.title, self.summary, self.tags, plain.from_html(self.html)]
        self.search_text = plain.fold("\n".join(words))

    @property
    def is_page(self) -> bool:
        return self.kind == self.Kind.PAGE

    @property
    def tag_pairs(self) -> list[tuple[str, str]]:
        """Each tag's slug and name."""
        return list(tag_lines.read(self.tags).items())

    @property
    def is_published(self) -> bool:
        due = self.published_at is not None and self.published_at <= timezone.now()
        return due and self.status == self.Status.PUBLISHED

    @property
    def is_out(self) -> bool:
        """The earlier name of `is_published`."""
        return self.is_published

    @property
    def author(self) -> str:
        return author_of(self.byline)

    @property
    def changed_at(self) -> datetime:
        """When readers last got something new: a scheduled article is edited before that."""
        return max(self.updated_at, self.published_at or self.updated_at)

    @property
    def thread_key(self) -> str:
        return f"article:{self.pk}"

    @property
    def first_image(self) -> str | None:
        match = re.search(r'<img src="(/[^"&]+)"', self.html)
        return match[1] if match else None


class Tag(models.Model):
    """One tag of one article. `Article.save` writes these from the article's line of tags."""

    article = models.ForeignKey(Article, models.CASCADE)
    slug = models.CharField(max_length=tag_lines.LONGEST, db_index=True)
    name = models.TextField()

    def __str__(self) -> str:
        return self.name


class OldSlug(models.Model):
    slug = slugs.SlugField(primary_key=True, max_length=SLUG_LENGTH)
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
    # Uploads are cleaned before they are stored. A file that was stored with its metadata stays
    # as it is, and this copy is served in its place. An empty one means that none could be made.
    clean_copy = models.BinaryField(null=True)
    # Null until the file has been looked at, and 0 if it could not be read.
    width = models.PositiveIntegerField(null=True, editable=False)
    height = models.PositiveIntegerField(null=True, editable=False)
    uploaded_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.description or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.width is None:
            self._examine()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("devlog:image", args=[self.name])

    def public_content(self) -> bytes:
        """The file without its metadata. Empty if it is too damaged to take that out."""
        if self.width is None:
            self.save()
        return bytes(self.content if self.clean_copy is None else self.clean_copy)

    def _examine(self) -> None:
        content = bytes(self.content)
        try:
            picture = images.without_metadata(content)
        except ValueError:
            picture = images.Picture(b"" if images.may_hold_metadata(content) else content, 0, 0)
        self.clean_copy = None if picture.content == content else picture.content
        self.width, self.height = picture.width, picture.height

    @property
    def markdown(self) -> str:
        description = re.sub(r"[][\\`]", r"\\\g<0>", self.description)
        return f"![{description}]({self.get_absolute_url()})"


class DailyReads(models.Model):
    """How often an article's page was read on one day, in UTC. See reads.py."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="reads")
    day = models.DateField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "article"], name="reads_once_a_day")]
        verbose_name_plural = "daily reads"

    def __str__(self) -> str:
        return f"{self.count} on {self.day}"


def size_of_image(address: str) -> tuple[int, int] | None:
    """Width and height of an uploaded image or a static file."""
    path = address.removeprefix(settings.PUBLIC_URL)
    size: tuple[int | None, int | None] | None = None
    if path.startswith(settings.STATIC_URL):
        with suppress(SuspiciousFileOperation, OSError):
            file = finders.find(path.removeprefix(settings.STATIC_URL))
            size = get_image_dimensions(file) if file else None
    else:
        uploads = Image.objects.filter(name=path.rpartition("/")[2])
        size = uploads.values_list("width", "height").first()
    return (size[0], size[1]) if size and size[0] and size[1] else None
