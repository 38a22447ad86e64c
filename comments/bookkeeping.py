"""Keeps a thread's placeholders and counts true to its comments."""

from collections.abc import Iterable

from django.db import transaction

from . import markup
from .models import Comment, Link, Status, Thread
from .screening import digests

_BATCH = 50


def lock(key: str) -> Thread:
    """The thread's row, made if need be, and held until the transaction ends."""
    return Thread.objects.select_for_update().get_or_create(key=key)[0]


def note_links(comment: Comment, links: Iterable[str]) -> None:
    comment.links.all().delete()
    Link.objects.bulk_create(Link(comment=comment, digest=digest) for digest in digests(links))


def settle(thread: Thread, roots: Iterable[int]) -> None:
    """Call after any change to these conversations, with the thread locked."""
    for root in set(roots):
        _settle_conversation(root)
    thread.published = thread.comments.filter(status=Status.PUBLISHED).count()
    thread.listed = thread.comments.filter(listed=True).count()
    thread.save(update_fields=["published", "listed"])


def render_again() -> None:
    """Bring stored HTML up to date after an upgrade has changed the markup."""
    stale = Comment.objects.exclude(markup_version=markup.VERSION).only("body").order_by("pk")
    last = 0
    while batch := list(stale.filter(pk__gt=last)[:_BATCH]):
        last = batch[-1].pk
        # Rendered before the transaction, since every move waits for SQLite's one write lock.
        rendered = [markup.render(comment.body) for comment in batch]
        with transaction.atomic():
            for comment, new in zip(batch, rendered, strict=True):
                untouched = stale.filter(pk=comment.pk, body=comment.body)
                if untouched.update(html=new.to_store, markup_version=markup.VERSION):
                    note_links(comment, new.links)


def _settle_conversation(root: int) -> None:
    answered, above_listed = set(), set()
    rows = Comment.objects.filter(root=root).order_by("-pk")
    # Newest first, so that every reply is settled before the comment that it answers.
    for pk, parent, status, was_listed in list(
        rows.values_list("pk", "parent", "status", "listed")
    ):
        if status == Status.DELETED and pk not in answered:
            Comment.objects.filter(pk=pk).delete()
            continue
        answered.add(parent)
        if listed := status == Status.PUBLISHED or pk in above_listed:
            above_listed.add(parent)
        if listed != was_listed:
            Comment.objects.filter(pk=pk).update(listed=listed)
