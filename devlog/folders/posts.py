"""Reads one Markdown file as an unsaved article."""

import re
import uuid
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from urllib.parse import unquote

from django.core.exceptions import ValidationError
from django.utils import timezone

from .. import languages, slugs
from ..finding import tags
from ..models import SLUG_LENGTH, Article
from . import front_matter
from .exporting import ID
from .front_matter import Settings
from .source import MARKDOWN, Source

__all__: list[str] = []

MOST_BYTES = 2**20
_DATED_NAME = re.compile(r"(\d{4}-\d\d?-\d\d?)[-_](.+)")
_IDS = uuid.UUID("8f0c6b1e-5d1a-4c57-9a54-3b7e2a6d90c4")


@dataclass
class Post:
    path: Path
    front: Settings
    article: Article
    names: list[str]  # other slugs that it had, which comments and links may use
    changed_at: datetime | None
    notes: list[str] = field(default_factory=list)

    @property
    def is_ours(self) -> bool:
        return bool(self.front.get(ID))


def read(path: Path, source: Source) -> Post:
    """Raises ValueError or OSError, with the reason, for a file that cannot be taken."""
    front, body = front_matter.split(_text_of(path, source))
    in_posts = bool({"_posts", "_drafts"} & set(source.parts(path)))
    if front is None and not in_posts:
        raise ValueError("it has no front matter")
    front = front or Settings({})
    name, day, language = _read_name(path)
    if not front.get(ID) and (name in ("_index", "404") or path == source.root / "index.md"):
        raise ValueError("it is the old site's home, list or error page")
    date = front.time("publishdate", "pubdate", "date", zone=source.zone)
    date = date or (front_matter.time_in(day, source.zone) if day else None)
    ends = front.time("expirydate", zone=source.zone)
    hidden = front.flag("draft") or "_drafts" in source.parts(path)
    hidden = hidden or not front.flag("published", True) or bool(ends and ends < timezone.now())
    named = [front.text("url"), front.text("permalink"), front.text("slug")]
    aliases = front.texts("aliases") + front.texts("redirect_from")
    present = [slug for slug in map(slug_in, [*named, name]) if slug]
    title = " ".join(front.text("title").split()) or name.replace("-", " ").capitalize()
    article = Article(
        title=title,
        slug=next(iter(present), ""),
        summary=front.text("summary", "description", "excerpt", "subtitle"),
        body=body.removeprefix("\n").removesuffix("\n"),
        language=front.text("lang", "language") or language or _language_of(source),
        byline=front.text("author", "authors"),
        status=Article.Status.DRAFT if hidden else Article.Status.PUBLISHED,
        published_at=date and date.replace(microsecond=0),
        tags=_tags(front, by_spaces=in_posts or bool(day)),
        without_comments=front.text("comments").lower() in ("false", "no", "off"),
        # Two blogs may both have a posts/hello.md, but hardly of one day.
        uuid=uuid.uuid5(_IDS, f"{'/'.join(source.parts(path))} {date and date.date()}"),
    )
    changed_at = front.time("lastmod", "last_modified_at", zone=source.zone) or date
    post = Post(path, front, article, [*present, *filter(None, map(slug_in, aliases))], changed_at)
    if post.is_ours:
        article.uuid, article.featured = uuid.UUID(front.text(ID)), front.flag("featured")
        article.kind = front.text("type") or Article.Kind.ARTICLE
        article.slug = slugs.normalize(front.text("slug")) or article.slug
        post.names = aliases
    else:
        _fit(post, source, in_posts)
    return post


def slug_in(address: str) -> str:
    """From the last name in an address such as /2020/01/my-post.html."""
    if "/:" in address:  # a pattern, such as /:year/:title/
        return ""
    name = re.sub(r"(/index)?\.(html?|php|md|markdown)$", "", unquote(address)).rstrip("/")
    name = slugs.normalize(name.rpartition("/")[2].lower())
    return (
        name[:SLUG_LENGTH] if re.fullmatch(r"[\w-]+", name) else slugs.from_title(name, SLUG_LENGTH)
    )


def _text_of(path: Path, source: Source) -> str:
    if path.suffix.lower() not in MARKDOWN:
        raise ValueError("only Markdown is read")
    if not source.holds(path):
        raise ValueError("it is a link to a file outside the site")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError("it is over 1 MB, and an article may have 200,000 characters")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise ValueError("it must be saved as UTF-8")
    return text


def _read_name(path: Path) -> tuple[str, str, str]:
    """The name, day and language in 2020-01-31-name.md, name.de.md or name/index.md."""
    name, _, language = path.stem.rpartition(".")
    if not (name and re.fullmatch("[a-z]{2}(-[a-zA-Z]+)?", language) and _is_language(language)):
        name, language = path.stem, ""
    name = path.parent.name if name == "index" else name
    dated = _DATED_NAME.fullmatch(name)
    return (dated[2], dated[1], language) if dated else (name, "", language)


def _is_language(code: str) -> bool:
    try:
        languages.validate(code)
    except ValidationError:
        return False
    return True


def _language_of(source: Source) -> str:
    return source.config.text("lang", "defaultcontentlanguage", "languagecode") or "en"


def _tags(front: Settings, by_spaces: bool) -> str:
    names = []
    for key in ("tags", "tag", "categories", "category"):
        typed = front.get(key)
        # Jekyll parts `tags: one two` at its spaces, and not `tag: one two`.
        if by_spaces and key.endswith("s") and isinstance(typed, str) and "," not in typed:
            names += typed.split()
        else:
            names += front.texts(key)
    return ", ".join(tags.read(",".join(names)).values())


def _fit(post: Post, source: Source, in_posts: bool) -> None:
    """Settles what another system leaves open."""
    article, parts = post.article, source.parts(post.path)
    depth = len(parts) - post.path.stem.startswith("index")
    if "page" in (post.front.text("layout"), post.front.text("type")):
        is_page = not in_posts
    elif source.is_jekyll:
        is_page = not in_posts and not (article.published_at and parts[0].startswith("_"))
    elif parts[0] == "content" and source.has_sections:
        is_page = depth == 2 or parts[1] in ("page", "pages")
    else:
        is_page = not in_posts and not article.published_at and article.status == "published"
    if is_page:
        article.kind = Article.Kind.PAGE
        article.without_comments = post.front.text("comments").lower() != "true"
    elif not article.published_at and article.status == Article.Status.PUBLISHED:
        article.status = Article.Status.DRAFT
        post.notes.append("it has no date, so it is a draft")
    article.language = article.language.replace("_", "-")
    if not _is_language(article.language):
        post.notes.append(f"“{article.language[:40]}” is no language's code, so en is used")
        article.language = "en"
