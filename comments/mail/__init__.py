"""Tells the owner of comments, and runs the thread that sends all of the comments' mail.

Notices are saved with the comment, and mailed after it.
"""

import logging
import threading
from collections import Counter
from smtplib import SMTPDataError

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import connection, transaction
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone, translation

from clearfield.hooks import threads
from clearfield.mail import owner_addresses
from clearfield.web.http import absolute_url

from ..models import Comment, Notice
from . import to_writers
from .to_writers import GIVE_UP_AFTER, MOST_IN_A_MAIL, RETRY_AFTER

logger = logging.getLogger(__name__)
_wanted = threading.Event()
_sending = threading.Lock()


def tell(request: HttpRequest, comment: Comment, kind: str) -> None:
    if settings.SENDS_MAIL:
        site = absolute_url(request, "/").rstrip("/")
        Notice.objects.create(comment=comment, kind=kind, site=site)
        send_soon()


def send_soon() -> None:
    """Send what is due, in the background, once the present transaction is saved."""
    if settings.SENDS_MAIL:
        transaction.on_commit(_wake, robust=True)


def send_due() -> None:
    """Mail every notice that is due. Those that fail stay for a later try."""
    Notice.objects.filter(created__lt=timezone.now() - GIVE_UP_AFTER).delete()
    if settings.SENDS_MAIL:
        with translation.override("en"):
            _send_to_owner()
        to_writers.send_due()


def _send_to_owner() -> None:
    while notices := _claim():
        try:
            _send(notices)
        except (OSError, ValueError) as error:
            # Only the error's kind: a mail server's answer may quote the comment.
            logger.warning("Mail to the owner failed and is kept: %s", type(error).__name__)
            return
        Notice.objects.filter(pk__in=[notice.pk for notice in notices]).delete()


def _send(notices: list[Notice]) -> None:
    try:
        _message(notices, quoting=True).send()
    except SMTPDataError:
        # A filter that refuses one comment's words would hold up every notice sent with it.
        _message(notices, quoting=False).send()


def _wake() -> None:
    _wanted.set()
    if _sending.acquire(blocking=False):
        threading.Thread(target=_work, name="comment-mail", daemon=True).start()


def _work() -> None:
    """One thread at most in a worker, however slow the mail server is."""
    try:
        _wanted.clear()
        send_due()
    except Exception as error:
        logger.error("Mail could not be prepared: %s", type(error).__name__)
    finally:
        connection.close()
        _sending.release()
    if _wanted.is_set():
        _wake()


def _claim() -> list[Notice]:
    """Put off the due notices before sending them, so that no other worker sends them too."""
    now = timezone.now()
    with transaction.atomic():
        due = Notice.objects.select_for_update(skip_locked=True).filter(due__lte=now)
        ids = list(due.order_by("pk").values_list("pk", flat=True)[:MOST_IN_A_MAIL])
        claimed = Notice.objects.filter(pk__in=ids)
        claimed.update(due=now + RETRY_AFTER)
        return list(claimed.select_related("comment").order_by("pk"))


def _message(notices: list[Notice], quoting: bool) -> EmailMessage:
    kinds = Counter(notice.kind for notice in notices)
    tally = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
    subject = f"[{settings.SITE_NAME}] {tally} comment{pluralize(len(notices))}"
    body = "\n\n".join(_describe(notice, quoting) for notice in notices)
    headers = {"Auto-Submitted": "auto-generated"}
    return EmailMessage(subject, body, to=owner_addresses(), headers=headers)


def _describe(notice: Notice, quoting: bool) -> str:
    comment = notice.comment
    page = threads.page_for(comment.thread_id)
    moderate = reverse("admin:comments_comment_change", args=[comment.pk])
    words = [
        f"From: {comment.name}",
        *([f"Held because: {comment.held_because}"] if comment.held_because else []),
        "",
        # Quoted, so that a writer's lines cannot pass for the site's own.
        *(f"> {line}" for line in comment.body.splitlines()),
    ]
    lines = [
        f"{notice.get_kind_display()} comment on {page.title if page else comment.thread_id}",
        *(words if quoting else ["The mail server refused this mail with the comment in it."]),
        "",
        f"Read: {notice.site}{comment.get_absolute_url()}",
        f"Moderate: {notice.site}{moderate}",
    ]
    return "\n".join(lines) + "\n"
