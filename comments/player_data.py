"""What is kept about a writer: for how long, and to download, delete or merge."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import ngettext

from clearfield.hooks import data_holders
from clearfield.words import formats

from . import bookkeeping, moderation
from .models import Block, Comment, ReplyNotice, Report, Subscription

KEEP_ADDRESSES = timedelta(days=30)
ERASED_A_STEP = 10  # each takes several milliseconds


def drop_old_addresses() -> None:
    before = timezone.now() - KEEP_ADDRESSES
    old = Comment.objects.filter(Q(edited=None) | Q(edited__lt=before), created__lt=before)
    old.exclude(address="").update(address="")
    Block.objects.filter(address_seen__lt=before).exclude(address="").update(address="")


def export(visitor: str) -> dict[str, Any]:
    data = export_lazily(visitor)
    return data | {"written": list(data["written"])}


def export_lazily(visitor: str) -> dict[str, Any]:
    written = Comment.objects.filter(visitor=visitor).order_by("pk")
    reports = Report.objects.filter(visitor=visitor).order_by("pk")
    return {
        "written": (
            {
                "id": comment.pk,
                "thread": comment.thread_id,
                "reply_to": comment.parent_id,
                "name": comment.name,
                "body": comment.body,
                "status": comment.status,
                "created": comment.created.isoformat(),
                "edited": comment.edited and comment.edited.isoformat(),
            }
            for comment in data_holders.each_of(written)
        ),
        "reported": list(reports.values_list("comment", flat=True)),
        "mail_addresses": list(
            Subscription.objects.filter(player=visitor).values("email", "confirmed", "language")
        ),
    }


@transaction.atomic
def erase(visitor: str) -> None:
    """A block stays: it holds no name or text, and erasing must not be a way round it."""
    moderation.erase(Comment.objects.filter(visitor=visitor))
    Report.objects.filter(visitor=visitor).delete()
    ReplyNotice.objects.filter(player=visitor).delete()
    Subscription.objects.filter(player=visitor).delete()


def erasures(visitor: str) -> list[Callable[[], None]]:
    written = Comment.objects.filter(visitor=visitor)
    return data_holders.in_steps(visitor, written, moderation.erase, ERASED_A_STEP)


def summarise(player_id: str) -> list[str]:
    count = Comment.objects.filter(visitor=player_id).count()
    words = ngettext("%(count)s comment", "%(count)s comments", count)
    return [words % {"count": formats.number(count)}] if count else []


def merge(source: str, target: str) -> None:
    comments = Comment.objects.filter(visitor=source)
    reported = Report.objects.filter(visitor=source).values_list("comment__thread", flat=True)
    for key in sorted({*comments.values_list("thread", flat=True), *reported}):
        bookkeeping.lock(key)
    comments.update(visitor=target)
    _merge_reports(source, target)
    _merge_blocks(source, target)
    _merge_subscriptions(source, target)
    ReplyNotice.objects.filter(player=source).update(player=target)
    # What one of the two answered the other is now a reply to oneself.
    ReplyNotice.objects.filter(player=target, reply__visitor=target).delete()


def _merge_reports(source: str, target: str) -> None:
    """Where both reported a comment, one report stays, and it is open if either was."""
    moving, staying = (Report.objects.filter(visitor=each) for each in (source, target))
    staying.filter(comment__in=moving.filter(settled=False).values("comment")).update(settled=False)
    moving.filter(comment__in=staying.values("comment")).delete()
    moving.update(visitor=target)


def _merge_subscriptions(source: str, target: str) -> None:
    """An address that both gave stays once, and is confirmed if either confirmed it."""
    moving, staying = (Subscription.objects.filter(player=each) for each in (source, target))
    confirmed = moving.filter(confirmed=True).values("stop_key")
    staying.filter(stop_key__in=confirmed).update(confirmed=True, due=None)
    moving.filter(stop_key__in=staying.values("stop_key")).delete()
    moving.update(player=target)


def _merge_blocks(source: str, target: str) -> None:
    """A block on either player stays. Of two, it is the one with the fresher address."""
    blocks = Block.objects.filter(visitor__in=[source, target])
    if kept := blocks.order_by("-address_seen").first():
        blocks.exclude(pk=kept.pk).delete()
        blocks.update(visitor=target)
