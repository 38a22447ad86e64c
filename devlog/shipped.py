"""Installs the articles in devlog/articles/, each once in the life of a site."""

import tomllib
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from .models import SITE_BYLINE, Article, Installation

FOLDER = Path(__file__).parent / "articles"


def read(path: Path) -> Article:
    """An unsaved article from a Markdown file that opens with TOML between `+++` lines."""
    _, front, body = path.read_text(encoding="utf-8").split("+++\n", 2)
    return Article(
        slug=path.stem,
        body=body.lstrip(),
        byline=SITE_BYLINE,
        status=Article.Status.PUBLISHED,
        **tomllib.loads(front),
    )


def install(**signal: Any) -> None:
    """Runs after every `migrate`."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes("devlog")):
        return  # migrated backwards or part of the way: the tables do not match the models
    for path in sorted(FOLDER.glob("*.md")):
        with transaction.atomic():
            installation, new = Installation.objects.get_or_create(name=path.stem)
            if new and not Article.objects.filter(slug=path.stem).exists():
                article = read(path)
                article.uuid = installation.article_uuid
                article.save()
                Article.objects.filter(pk=article.pk).update(updated_at=installation.installed_at)


def make_way(instance: Installation, raw: bool, **signal: Any) -> None:
    """Runs as `loaddata` brings in another database's record of a shipped article.

    That dump holds the article as its owner left it, or lacks it because the owner deleted it.
    Either way the untouched copy that `migrate` put here must go.
    """
    if raw and (ours := Installation.objects.filter(name=instance.name).first()):
        Article.objects.filter(uuid=ours.article_uuid, updated_at=ours.installed_at).delete()
