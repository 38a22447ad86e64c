"""Takes a folder's posts into the site, each in a transaction of its own."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from io import BytesIO
from itertools import chain, count
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.files.images import get_image_dimensions
from django.db import transaction
from django.utils.text import Truncator

from .. import editing, images, markup, slugs
from ..models import (
    RESERVED_SLUGS,
    SLUG_LENGTH,
    Article,
    Image,
    Installation,
    OldSlug,
    is_used_by_site,
)
from ..text import embeds, plain
from . import dialects, front_matter, posts
from .exporting import IMAGE_LIST, IMAGES
from .posts import Post
from .source import MARKDOWN, Source

__all__: list[str] = []

_PICTURE = re.compile(r".*\.(png|jpe?g|gif|webp|avif|heic)", re.IGNORECASE)
_COVERS = ("image", "cover", "featured_image", "featuredimage", "cover_image")


class Import:
    def __init__(self, folder: Path, say: Callable[[str], None], dry_run: bool) -> None:
        self.source, self.say, self.dry_run = Source(folder), say, dry_run
        self.counts: Counter[str] = Counter()
        self._taken = {
            *RESERVED_SLUGS,
            *Article.objects.values_list("slug", flat=True),
            *OldSlug.objects.values_list("slug", flat=True),
        }
        self._addresses: dict[str, str] = {}  # a post's path, or an earlier name -> its new address
        self._images: dict[Path, str] = {}

    def run(self) -> None:
        if self.source.problem:
            self.say(self.source.problem)
        self._take_exported_images()
        found = []
        for path in self.source.files():
            try:
                found.append(posts.read(path, self.source))
            except (OSError, ValueError) as error:
                self._leave_out(path, error)
        # Oldest first, so that ids follow dates. All get an address before any link is rewritten.
        found.sort(key=lambda post: str(post.article.published_at))
        seen = set()
        for post in list(found):
            if post.article.uuid in seen:
                self._leave_out(post.path, "another file here has the same clearfield_id")
                found.remove(post)
            else:
                seen.add(post.article.uuid)
                self._place(post)
        for post in found:
            try:
                self._take(post)
            except ValidationError as error:
                causes = (f"{name}: {' '.join(each)}" for name, each in error.message_dict.items())
                self._leave_out(post.path, " ".join(causes))

    def _leave_out(self, path: Path, cause: object) -> None:
        self.counts["left out"] += 1
        self._note(path, f"left out: {cause}")

    def _note(self, path: Path, note: str) -> None:
        self.say(f"{'/'.join(self.source.parts(path))}: {note}")

    def _place(self, post: Post) -> None:
        """Finds the article that an earlier run made of this post, and settles its slug."""
        article = post.article
        if here := _counterpart(post):
            article.pk = here.pk
        wanted = article.slug or slugs.from_title(article.title, SLUG_LENGTH) or "untitled"
        own = {here.slug, *here.old_slugs.values_list("slug", flat=True)} if here else set()
        endings = chain([""], (f"-{number}" for number in count(2)))
        article.slug = next(
            slug
            for slug in (wanted[: SLUG_LENGTH - len(ending)] + ending for ending in endings)
            if slug in own or slug not in self._taken
            if not (article.is_page and is_used_by_site(slug))
        )
        self._taken.add(article.slug)
        address = article.get_absolute_url()
        if article.slug != wanted:
            post.notes.append(f"the slug “{wanted}” is taken, so it is at {address}")
        self._addresses[str(post.path)] = address
        for name in [posts.slug_in(post.path.stem), *post.names]:
            self._addresses.setdefault(name, address)

    def _take(self, post: Post) -> None:
        article = post.article
        if not post.is_ours:
            self._convert(post)
        article.clean_fields(exclude=["html", "search_text", "imported_version", "summary"])
        with transaction.atomic():
            here = Article.objects.select_for_update().filter(pk=article.pk).first()
            if here and not article.published_at and article.status == here.status:
                article.published_at = here.published_at
            if here is None:
                outcome = f"new {article.kind}s"
            elif here.uuid == article.uuid and editing.version_of(here) == editing.version_of(
                article
            ):
                outcome = "already here"
            elif _is_untouched(here):
                outcome = "updated"
            else:
                outcome, post.notes = "already here", ["it was edited on this site, and stays so"]
            if outcome != "already here" and not self.dry_run:
                self._save(post)
        self.counts[outcome] += 1
        for note in dict.fromkeys(post.notes):
            self._note(post.path, note)

    def _save(self, post: Post) -> None:
        article = post.article
        article.save()
        Article.objects.filter(pk=article.pk).update(
            updated_at=post.changed_at or article.updated_at,
            imported_version=editing.version_of(article),
        )
        Installation.objects.filter(name=post.front.text("shipped")).update(
            article_uuid=article.uuid
        )
        for name in set(post.names) - self._taken:
            if 0 < len(name) <= SLUG_LENGTH:
                OldSlug.objects.get_or_create(slug=name, defaults={"article": article})

    def _convert(self, post: Post) -> None:
        article = post.article
        for cover in post.front.texts(*_COVERS)[:1]:
            if _PICTURE.fullmatch(cover) and cover.rpartition("/")[2] not in article.body:
                article.body = f"![](<{cover}>)\n\n{article.body}"
        article.body = dialects.convert(article.body, partial(self._resolve, post), post.notes)
        for address in markup.render(article.body).embeds:
            if problem := embeds.problem_with(address):
                post.notes.append(problem)
                article.body = article.body.replace(f"::embed {address}", f"<{address}>")
        if article.summary:
            opening = markup.render(article.summary).html
        else:
            paragraphs = re.findall(
                r"(?s)^<p(?: dir\S*)?>.*?</p>", markup.render(article.body).html, re.M
            )
            opening = next(filter(plain.from_html, paragraphs), "")
        most = 500 if article.summary else 240
        article.summary = Truncator(plain.from_html(opening) or article.title).chars(most)

    def _resolve(self, post: Post, address: str, is_image: bool) -> str | None:
        if not (path := self.source.own_path(address)):
            if is_image:
                post.notes.append(f"the image {address[:120]} is on another site, so it is a link")
            return None
        file = self.source.file_at(path, post.path)
        if file and (is_image or _PICTURE.fullmatch(path)):
            try:
                return self._image_at(file)
            except (OSError, ValueError) as error:
                post.notes.append(f"the image {path} is left out: {error}")
                return None
        if is_image:
            post.notes.append(f"the image {path} is not in the folder")
            return None
        new = self._addresses.get(str(file)) or self._addresses.get(posts.slug_in(path) or "/")
        if new and (not file or file.suffix in MARKDOWN):
            return new + "".join(address.partition("#")[1:])
        if path != "/":
            post.notes.append(f"the link to {path[:120]} leads to nothing that was imported")
        return None

    def _image_at(self, file: Path) -> str:
        if file not in self._images:
            picture = images.for_the_web(_content_of(file))
            image = Image(name=images.name_for(picture.content), **asdict(picture))
            image.description = re.sub("[-_]+", " ", file.stem)[:200]
            self._keep(image)
            self._images[file] = image.get_absolute_url()
        return self._images[file]

    def _keep(self, image: Image) -> None:
        is_new = image.get_absolute_url() not in self._images.values()
        if is_new and not Image.objects.filter(name=image.name).exists():
            self.counts["new images"] += 1
            if not self.dry_run:
                image.save()

    def _take_exported_images(self) -> None:
        """They keep their names and bytes, whether or not an article shows them."""
        listing = self.source.root / IMAGES / IMAGE_LIST
        if not self.source.holds(listing):
            return
        try:
            listed = front_matter.parse(listing.read_text(encoding="utf-8-sig"), is_toml=False)
        except (OSError, ValueError) as error:
            self._leave_out(listing, error)
            return
        for name in listed.values:
            file = listing.parent / name.replace("/", "_")
            try:
                if not (self.source.holds(file) and re.fullmatch(r"[\w.-]{1,40}", name)):
                    raise ValueError("there is no such file")
                self._keep(_exported_image(file, listed.text(name)))
            except (OSError, ValueError) as error:
                self._leave_out(file, error)


def _exported_image(file: Path, description: str) -> Image:
    content = _content_of(file)
    if not (name := images.name_for(content)).endswith(file.suffix or "/"):
        raise ValueError("its name does not fit its format")
    image = Image(name=file.name, content=content, description=description[:200])
    if name == file.name:
        # Unchanged since it was cleaned. With a size, it is not compressed a second time.
        image.width, image.height = get_image_dimensions(BytesIO(content))
    return image


def _content_of(file: Path) -> bytes:
    if file.stat().st_size > images.MAX_BYTES:
        raise ValueError(f"The limit for an image is {images.MAX_BYTES // 2**20} MB.")
    return file.read_bytes()


def _counterpart(post: Post) -> Article | None:
    """Each site gives the shipped articles ids of its own, so those are known by name."""
    shipped = Installation.objects.filter(name=post.front.text("shipped"))
    ids = [post.article.uuid, *shipped.values_list("article_uuid", flat=True)]
    return Article.objects.without_text().filter(uuid__in=ids).first()


def _is_untouched(article: Article) -> bool:
    """Whether it is still as an import or the installation left it."""
    installed = Installation.objects.filter(
        article_uuid=article.uuid, installed_at=article.updated_at
    )
    return article.imported_version == editing.version_of(article) or installed.exists()
