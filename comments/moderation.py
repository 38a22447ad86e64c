"""What the owner can do to comments. Each function returns how many it changed."""

from collections import defaultdict
from collections.abc import Callable

from django.db import transaction
from django.db.models import QuerySet

from . import store
from .models import Block, Comment, Link, Notice, Report, Status

Comments = QuerySet[Comment]
_BATCH = 500


def approve(comments: Comments) -> int:
    return _change(comments, _approve)


def hide(comments: Comments) -> int:
    return _change(comments, _hide)


def hold(comments: Comments, reason: str) -> int:
    """Take published comments back for review, except those that the owner wrote or approved."""

    def change(batch: Comments) -> int:
        unread = batch.filter(status=Status.PUBLISHED, approved=False, by_owner=False)
        return unread.update(status=Status.HELD, held_because=reason)

    return _change(comments, change)


def block(comments: Comments) -> int:
    """Hide these comments and refuse their writers from now on. The owner is never blocked."""
    return _change(comments.filter(by_owner=False), _block)


def erase(comments: Comments) -> int:
    """Remove every trace of these comments, leaving a placeholder where one was answered."""
    return _change(comments, _erase)


def _approve(batch: Comments) -> int:
    Report.objects.filter(comment__in=batch).update(settled=True)
    return batch.update(status=Status.PUBLISHED, approved=True, held_because="")


def _hide(batch: Comments) -> int:
    Report.objects.filter(comment__in=batch).update(settled=True)
    return batch.update(status=Status.HIDDEN, approved=False)


def _block(batch: Comments) -> int:
    for comment in batch.exclude(visitor="").order_by("pk"):
        seen = comment.edited or comment.created
        details = {"address": comment.address, "address_seen": seen, "comment": comment}
        Block.objects.update_or_create(visitor=comment.visitor, defaults=details)
    return _hide(batch)


def _erase(batch: Comments) -> int:
    for model in (Link, Notice, Report):
        model.objects.filter(comment__in=batch).delete()
    blanks = ("name", "body", "html", "visitor", "address", "receipt", "held_because")
    return batch.update(
        status=Status.DELETED, by_owner=False, edited=None, **dict.fromkeys(blanks, "")
    )


def _change(comments: Comments, change: Callable[[Comments], int]) -> int:
    roots: dict[str, dict[int, int]] = defaultdict(dict)
    for key, pk, root in comments.values_list("thread", "pk", "root"):
        roots[key][pk] = root
    changed = 0
    with transaction.atomic():
        # One order for everybody, so that two bulk changes cannot deadlock.
        for key in sorted(roots):
            thread, ids = store.lock(key), list(roots[key])
            for start in range(0, len(ids), _BATCH):
                batch = Comment.objects.filter(pk__in=ids[start : start + _BATCH])
                changed += change(batch.exclude(status=Status.DELETED))
            store.settle(thread, roots[key].values())
    return changed
