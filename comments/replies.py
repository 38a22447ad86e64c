"""Which replies a writer has not seen yet."""

from contextlib import suppress

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from clearfield.identity.visitors import known_visitor
from clearfield.server.logs import DATABASE_FAILURES

from .models import Comment, ReplyNotice, Status

__all__ = ["WRITER_COOKIE", "count_unseen", "mark_seen", "note", "published", "remember_writer"]

# Says only that this browser has commented. For all others, no page reads a session for the mark.
WRITER_COOKIE = "writer"

# Plain SQL: it runs on the game's page, where building it through the ORM would show.
_COUNT = """
    SELECT COUNT(*) FROM comments_replynotice n JOIN comments_comment c ON c.id = n.reply_id
    WHERE n.player_id = %s AND n.seen = %s AND c.status = %s
"""


def note(reply: Comment) -> None:
    """Call in the transaction that saves a new comment."""
    answered = reply.parent.visitor if reply.parent else ""
    if answered not in ("", reply.visitor):
        due = timezone.now() if settings.SENDS_MAIL else None
        ReplyNotice.objects.create(reply=reply, player_id=answered, due=due)


def published(player_id: str) -> QuerySet[ReplyNotice]:
    return ReplyNotice.objects.filter(player=player_id, reply__status=Status.PUBLISHED)


def count_unseen(request: HttpRequest) -> int:
    """Never fails, since a page that reports a failure of the database has the mark too."""
    if request.method != "GET" or not hasattr(request, "session"):
        return 0
    with suppress(*DATABASE_FAILURES):
        worth_a_look = request.session.accessed or WRITER_COOKIE in request.COOKIES
        if worth_a_look and (visitor := known_visitor(request)):
            return _unseen(visitor)
    return 0


def _unseen(player_id: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, [player_id, False, Status.PUBLISHED.value])
        return int(cursor.fetchone()[0])


def mark_seen(player_id: str | None, shown: list[int]) -> set[int]:
    """Take the mark off these comments. Returns those that had it."""
    if not (player_id and _unseen(player_id)):
        return set()
    unseen = set(published(player_id).filter(seen=False).values_list("reply", flat=True))
    if unseen := unseen.intersection(shown):
        ReplyNotice.objects.filter(reply__in=unseen).update(seen=True)
    return unseen


def remember_writer(response: HttpResponse) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(WRITER_COOKIE, "1", age, secure=secure, httponly=True, samesite="Lax")
