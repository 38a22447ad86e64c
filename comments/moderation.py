"""What the owner can do to comments. Each function returns how many it changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from django.db import transaction
from django.db.models import Q, QuerySet

from . import bookkeeping, mail
from .models import (
    Block,
    Comment,
    Erased,
    Link,
    Notice,
    ReplyNotice,
    Report,
    Status,
    words_fingerprint,
)

Comments = QuerySet[Comment]
_BATCH = 500


def approve(comments: Comments, seen: dict[str, str] | None = None) -> int:
    """`seen` holds the revisions that the owner read, by id. One edited since is left alone."""

    def change(batch: Comments) -> int:
        if seen is not None:
            same = [
                row.pk for row in batch.only("edited") if row.revision == seen.get(str(row.pk), "")
            ]
            batch = batch.filter(pk__in=same)
        Report.objects.filter(comment__in=batch).update(settled=True)
        return batch.update(status=Status.PUBLISHED, approved=True, held_because="")

    count = _change(comments, change)
    mail.send_soon()  # a reply's notice waits until it is published
    return count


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


@transaction.atomic
def unblock(blocks: QuerySet[Block]) -> int:
    _keep_from_imports(blocks)
    return blocks.delete()[0]


def _keep_from_imports(rows: Iterable[Comment | Block]) -> None:
    Erased.objects.bulk_create([Erased(row.fingerprint) for row in rows], ignore_conflicts=True)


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
    _keep_from_imports(batch.only("origin", "created"))
    # Another export may hold an imported comment under another id.
    imported = batch.exclude(origin="").values_list("name", "created", "body")
    copies = [Erased(words_fingerprint(*row)) for row in imported]
    Erased.objects.bulk_create(copies, ignore_conflicts=True)
    ReplyNotice.objects.filter(Q(reply__in=batch) | Q(reply__parent__in=batch)).delete()
    for model in (Link, Notice, Report):
        model.objects.filter(comment__in=batch).delete()
    blanks = ("name", "body", "html", "visitor", "address", "receipt", "form_copy", "held_because")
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
            thread, ids = bookkeeping.lock(key), list(roots[key])
            for start in range(0, len(ids), _BATCH):
                batch = Comment.objects.filter(pk__in=ids[start : start + _BATCH])
                changed += change(batch.exclude(status=Status.DELETED))
            bookkeeping.settle(thread, roots[key].values())
    return changed
