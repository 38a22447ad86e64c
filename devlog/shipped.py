"""Installs the articles in devlog/articles/, each once in the life of a site."""

import re
import tomllib
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from . import upgrade
from .models import SHIPPED_BYLINE, Article, Installation, OldSlug

FOLDER = Path(__file__).parent / "articles"
# Installed ahead of the rest, so that its thread is `article:1` on every site.
FIRST = "when-losing-was-the-best-strategy"


def read(path: Path) -> Article:
    """An unsaved article from a Markdown file that opens with TOML between `+++` lines."""
    parts = re.split(r"(?m)^\+\+\+[ \t]*\n", path.read_text(encoding="utf-8-sig"), maxsplit=2)
    if len(parts) < 3:
        raise ValueError(f"{path.name} must open with TOML between two lines of +++.")
    _, front, body = parts
    return Article(
        slug=path.stem,
        body=body.lstrip(),
        byline=SHIPPED_BYLINE,
        status=Article.Status.PUBLISHED,
        **tomllib.loads(front),
    )


def install(**signal: Any) -> None:
    """Runs after every `migrate`."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes("devlog")):
        return  # migrated backwards or part of the way: the tables do not match the models
    upgrade.catch_up()
    for path in sorted(FOLDER.glob("*.md"), key=lambda path: (path.stem != FIRST, path.stem)):
        with transaction.atomic():
            installation, new = Installation.objects.get_or_create(name=path.stem)
            taken = (model.objects.filter(slug=path.stem) for model in (Article, OldSlug))
            if new and not any(rows.exists() for rows in taken):
                article = read(path)
                article.uuid = installation.article_uuid
                article.save()
                Article.objects.filter(pk=article.pk).update(updated_at=installation.installed_at)


def make_way(instance: Installation, raw: bool, **signal: Any) -> None:
    """Runs as `loaddata` brings in another database's record of a shipped article.

    That dump holds the article as its owner left it, or lacks it because the owner deleted it.
    Either way the untouched copy that `migrate` put here must go. So must the other untouched
    copies: an older dump does not know them, and may give their ids to the owner's own articles.
    The next `migrate` installs those that the dump has no record of.
    """
    if not raw or not (ours := Installation.objects.filter(name=instance.name).first()):
        return
    _delete_untouched(ours)
    if ours.article_uuid != instance.article_uuid:
        for other in Installation.objects.exclude(name=instance.name):
            if _delete_untouched(other):
                other.delete()


def _delete_untouched(installation: Installation) -> bool:
    copy = Article.objects.filter(
        uuid=installation.article_uuid, updated_at=installation.installed_at
    )
    return bool(copy.delete()[0])
