"""Keeps the comments of a page that is gone from passing to a later page with the same id.

A database hands an id out again after `loaddata`, and SQLite also after it rebuilds a table.
"""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Min
from django.db.models.signals import post_delete, post_save

from clearfield.hooks import threads

from . import bookkeeping
from .models import Comment, Thread

GONE = "gone:"


def watch_pages() -> None:
    for model in apps.get_models():
        if hasattr(model, "thread_key"):
            post_save.connect(_saved, sender=model)
            post_delete.connect(_deleted, sender=model)


def waiting_for_a_page(arriving: Iterable[str] = ()) -> list[str]:
    """The keys of threads that were loaded, or are about to be, ahead of their pages."""
    keys = sorted({*Thread.objects.values_list("key", flat=True), *arriving})
    return [key for key in keys if not key.startswith(GONE) and threads.page_for(key) is None]


def _saved(instance: Any, created: bool, raw: bool, **signal: Any) -> None:
    # `raw` is `loaddata`, which brings back the very page that the thread belongs to.
    if created and not raw:
        _set_aside(instance.thread_key)


def _deleted(instance: Any, **signal: Any) -> None:
    # At the commit, since `loaddata` may delete a page and put it back in one transaction.
    transaction.on_commit(partial(_set_aside_if_gone, instance.thread_key), robust=True)


def _set_aside_if_gone(key: str) -> None:
    if threads.page_for(key) is None:
        _set_aside(key)


@transaction.atomic
def _set_aside(key: str) -> None:
    """Move a thread's comments under a key that no page has, where only the admin shows them."""
    if Thread._meta.db_table not in connection.introspection.table_names():
        return  # the page's app was migrated ahead of this one
    if not (thread := Thread.objects.select_for_update().filter(key=key).first()):
        return
    comments = Comment.objects.filter(thread=thread)
    if first := comments.aggregate(first=Min("pk"))["first"]:
        gone = bookkeeping.lock(f"{GONE}{first}")
        comments.update(thread=gone)
        bookkeeping.settle(gone, [])
    thread.delete()
