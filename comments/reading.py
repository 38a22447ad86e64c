"""One page of a thread, as one reader sees it, in a fixed number of queries."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

import regex
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language, gettext

from clearfield.identity.visitors import known_visitor
from clearfield.words import formats

from . import markup, replies
from .embedding import Embedder
from .forms import Order, is_visible
from .models import Comment, Status, Thread
from .screening import is_owner

PAGE_SIZE = 50
BRIEF_SIZE = 5
MOST_WAITING = 20

_CHARACTER = regex.compile(r"\X")  # as a reader counts them: a flag or a joined emoji is one

# Plain SQL: building these through the ORM took a quarter of a page's time.
_THREAD = "SELECT * FROM comments_thread WHERE key = %s"
# Skipping earlier pages reads the index alone; only this page's rows are fetched.
# Newest first turns the conversations round. Each still reads from its start.
_PAGE = """
    SELECT c.id, c.thread_id, c.parent_id, c.root, c.name, c.html, c.by_owner, c.status,
        c.created, c.edited, c.visitor, p.name AS parent_name, p.status AS parent_status,
        EXISTS (SELECT 1 FROM comments_report WHERE comment_id = c.id AND NOT settled) AS reported
    FROM comments_comment c LEFT JOIN comments_comment p ON p.id = c.parent_id
    WHERE c.id IN (
        SELECT id FROM comments_comment WHERE thread_id = %s AND listed
        ORDER BY began {direction}, root {direction}, id LIMIT %s OFFSET %s
    )
    ORDER BY c.began {direction}, c.root {direction}, c.id
"""


@dataclass(frozen=True)
class Entry:
    comment: Comment
    mine: bool
    changeable: bool
    when: str
    hue: int
    initial: str = ""
    html: str = ""  # with its embeds


def listing(
    request: HttpRequest,
    key: str,
    page: int = 1,
    at: int | None = None,
    order: Order = Order.OLDEST,
) -> dict[str, Any]:
    """The context for comments/list.html. With `at`, the page is the one holding that comment."""
    thread = next(iter(Thread.objects.raw(_THREAD, [key])), None) or Thread(key=key)
    visitor, owner = known_visitor(request), is_owner(request)
    waiting = _waiting(key, visitor, owner, at)
    pages = Paginator(range(thread.listed), PAGE_SIZE)
    place = _place(key, at, order) if at else None
    lost = bool(at) and place is None and at not in [comment.pk for comment in waiting]
    brief_start = max(thread.listed - BRIEF_SIZE, 0)
    if place is not None:
        page = place // PAGE_SIZE + 1
        if order == Order.LATEST and place < brief_start:
            order = Order.OLDEST
    elif at and not lost:
        page = 1 if order == Order.NEWEST else pages.num_pages
    shown = pages.get_page(max(page, 1))
    start = brief_start if order == Order.LATEST else (shown.number - 1) * PAGE_SIZE
    comments = _page(key, order, start)
    unseen = replies.mark_seen(visitor, [comment.pk for comment in comments])
    both = entries(request, comments + waiting)
    return {
        "key": key,
        "url": thread.get_absolute_url(),
        "thread": thread,
        "owner": owner,
        "at": at,
        "lost": lost,
        "order": order,
        "shown": shown,
        "numbers": list(pages.get_elided_page_range(shown.number, on_each_side=1, on_ends=1)),
        "entries": both[: len(comments)],
        "waiting": both[len(comments) :],
        "waiting_comments": waiting,
        "unseen": unseen,
    }


def entries(request: HttpRequest, comments: list[Comment]) -> list[Entry]:
    visitor, now, embedder = known_visitor(request), timezone.now(), Embedder(request)
    language = get_language() or "en"
    return [
        Entry(
            comment,
            mine=comment.written_by(visitor),
            changeable=comment.written_by(visitor) and comment.is_fresh(),
            when=_age(comment.created, now, language),
            hue=sum(map(ord, comment.name)) % 6,
            initial=_initial(comment.name),
            html=markup.labelled(
                embedder.expand(comment.html)
                if comment.status == Status.PUBLISHED
                else comment.html
            ),
        )
        for comment in comments
    ]


def query(order: Order, **place: int) -> str:
    return urlencode(place if order == Order.OLDEST else {**place, "order": order.value})


def page_holding(comment: Comment, order: Order = Order.OLDEST) -> int:
    return (_place(comment.thread_id, comment.pk, order) or 0) // PAGE_SIZE + 1


def remembered_name(request: HttpRequest) -> str:
    """The name on the visitor's last comment. It is kept nowhere else, so deleting forgets it."""
    if not (visitor := known_visitor(request)):
        return ""
    mine = Comment.objects.filter(visitor=visitor).order_by("-pk")
    return mine.values_list("name", flat=True).first() or ""


def _page(key: str, order: Order, start: int) -> list[Comment]:
    sql = _PAGE.format(direction="DESC" if order == Order.NEWEST else "ASC")
    comments = list(Comment.objects.raw(sql, [key, PAGE_SIZE, start]))
    for comment in comments:
        # Only a reply to a reply names its parent.
        if comment.parent_id not in (None, comment.root):
            name, status = vars(comment)["parent_name"], vars(comment)["parent_status"]
            comment.parent = Comment(comment.parent_id, thread_id=key, name=name, status=status)
    return comments


def _place(key: str, at: int, order: Order) -> int | None:
    """How many comments come before this one."""
    listed = Comment.objects.filter(thread=key, listed=True)
    if not (found := listed.filter(pk=at).values_list("began", "root").first()):
        return None
    began, root = found
    if order == Order.NEWEST:
        near, before = Q(began__gte=began), Q(began__gt=began) | Q(root__gt=root)
    else:
        near, before = Q(began__lte=began), Q(began__lt=began) | Q(root__lt=root)
    return listed.filter(near, before | Q(root=root, pk__lt=at)).count()


def _waiting(key: str, visitor: str | None, owner: bool, at: int | None) -> list[Comment]:
    """Held comments, and a writer's hidden ones, stand apart: the pages are the same for all."""
    if owner:
        apart = Comment.objects.filter(thread=key, status=Status.HELD)
    elif visitor:
        unpublished = [Status.HELD, Status.HIDDEN]
        apart = Comment.objects.filter(thread=key, status__in=unpublished, visitor=visitor)
    else:
        return []
    if not apart.exists():  # nearly always, and this costs a fraction of the query below
        return []
    # The one that a link names comes first, so that it is never among those left out.
    chosen = apart.alias(named=Q(pk=at or 0)).order_by("-named", "-pk").select_related("parent")
    return sorted(chosen[:MOST_WAITING], key=lambda comment: comment.pk)


def _initial(name: str) -> str:
    for character in _CHARACTER.findall(name):
        if any(map(is_visible, character)):
            return str(_CHARACTER.findall(character.upper())[0])  # "ß" gives two capitals
    return ""


def _age(then: datetime, now: datetime, language: str) -> str:
    """An age reads the same in every time zone; a date is used only once it is past in all."""
    if now - then >= timedelta(days=7):
        return _day(then.date(), language)
    return _ago((now - then) // timedelta(minutes=1), language)


@lru_cache(maxsize=4096)
def _ago(minutes: int, language: str) -> str:
    if minutes < 1:
        return gettext("just now")
    return formats.ago(timezone.now() - timedelta(minutes=minutes))


@lru_cache(maxsize=4096)
def _day(day: date, language: str) -> str:
    return formats.day_as(day, "yMMMd")
