"""Writes every article, page and image. `posts.read` and `importing` read them back."""

from pathlib import Path

from ..models import Article, Image, Installation
from .front_matter import as_yaml

__all__: list[str] = []

# At the images' own address, so that an article's text needs no change.
IMAGES = "devlog/images"
IMAGE_LIST = "images.yaml"
ID = "clearfield_id"


def write_articles(folder: Path) -> None:
    shipped = dict(Installation.objects.values_list("article_uuid", "name"))
    taken: set[str] = set()
    for pk in list(Article.objects.values_list("pk", flat=True)):
        article = Article.objects.get(pk=pk)
        # Some disks take "Hi" and "hi" for one name, and none takes a very long one.
        name = article.slug[:60]
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        front = _front_matter(article) | {"shipped": shipped.get(article.uuid)}
        head = as_yaml({key: value for key, value in front.items() if value not in (None, "", [])})
        path = folder / f"{article.kind}s" / f"{name}.md"
        _write(path, f"---\n{head}---\n\n{article.body}\n".encode())


def write_images(folder: Path) -> None:
    """Each as it is served, with no metadata."""
    descriptions = {}
    for pk in list(Image.objects.order_by("pk").values_list("pk", flat=True)):
        image = Image.objects.get(pk=pk)
        _write(folder / IMAGES / image.name, image.public_content())
        descriptions[image.name] = image.description
    _write(folder / IMAGES / IMAGE_LIST, as_yaml(descriptions).encode())


def _front_matter(article: Article) -> dict[str, object]:
    """Under the names that Jekyll and Hugo use, where they have one."""
    return {
        "title": article.title,
        "slug": article.slug,
        "type": article.kind,
        "summary": article.summary,
        "date": article.published_at and article.published_at.isoformat(),
        "lastmod": article.updated_at.isoformat(),
        "draft": article.status == Article.Status.DRAFT,
        "tags": [name for _, name in article.tag_pairs],
        "lang": article.language,
        "author": article.byline,
        "featured": article.featured,
        "comments": not article.without_comments,
        "aliases": sorted(old.slug for old in article.old_slugs.all()),
        ID: str(article.uuid),
    }


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
