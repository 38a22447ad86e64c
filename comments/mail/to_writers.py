"""Mail to writers: the request to confirm an address, and notices of replies.

Each is in the language in which its address was given.
"""

import logging
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from email.policy import EmailPolicy
from functools import partial
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext, ngettext

from clearfield.hooks import threads
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit

from .. import markup
from ..models import Comment, ReplyNotice, Status, Subscription

__all__ = ["GIVE_UP_AFTER", "MOST_IN_A_MAIL", "RETRY_AFTER", "send_due"]

RETRY_AFTER = timedelta(minutes=5)
GIVE_UP_AFTER = timedelta(days=7)
MOST_IN_A_MAIL = 50

_NOTICES = Limit("reply-mail", 6, 3600, "notices of replies")
# After this many failures that are about no one mail, the server is taken to be down.
_MOST_SERVER_FAILURES = 3

logger = logging.getLogger(__name__)


class _Mail(EmailMessage):
    def message(self, **options: Any) -> Any:
        """Python would fold or encode a long List-Unsubscribe, and mail programs then ignore it."""
        mime: Any = super().message(**options)
        if link := self.extra_headers.get("List-Unsubscribe"):
            is_modern = isinstance(mime.policy, EmailPolicy)  # from Django 6
            as_given = {"refold_source": "none"} if is_modern else {"max_line_length": 998}
            mime.policy = mime.policy.clone(**as_given)
            del mime["List-Unsubscribe"]
            mime.set_raw("List-Unsubscribe", link)
        return mime


def send_due() -> None:
    """Mail that fails, or is over the limit, stays for a later try and holds up no other."""
    now = timezone.now()
    for rows in (Subscription.objects, ReplyNotice.objects):
        rows.filter(due__lte=now, first_tried__lt=now - GIVE_UP_AFTER).update(due=None)
    server_failures = 0
    for send in _claimed_mail(now):
        try:
            send()
        except OSError as error:
            # Only the error's kind: a mail server's answer may quote the address.
            logger.warning("Mail to a writer failed and is kept: %s", type(error).__name__)
            server_failures += not isinstance(error, SMTPRecipientsRefused | SMTPDataError)
            if server_failures == _MOST_SERVER_FAILURES:
                return


def _claimed_mail(now: datetime) -> Iterator[Callable[[], None]]:
    """A call that sends it, for each mail that is due. What has never been tried comes first."""
    ready = ReplyNotice.objects.filter(reply__status=Status.PUBLISHED)
    for untried in (True, False):
        while ids := _claim(Subscription.objects.filter(first_tried__isnull=untried), 1, now):
            yield partial(_ask_to_confirm, Subscription.objects.filter(pk__in=ids))
        due = ready.filter(due__lte=now, first_tried__isnull=untried).order_by("due")
        for player_id in dict.fromkeys(due.values_list("player", flat=True)):
            while ids := _claim(ready.filter(player=player_id), MOST_IN_A_MAIL, now):
                yield partial(_tell_of_replies, player_id, ready.filter(pk__in=ids))


def _claim(rows: QuerySet[Any], most: int, due_by: datetime) -> list[int]:
    """Put off the due rows before sending them, so that no other worker sends them too."""
    now = timezone.now()
    with transaction.atomic():
        due = rows.select_for_update(skip_locked=True, of=["self"]).filter(due__lte=due_by)
        ids = [row.pk for row in due.order_by("due", "pk")[:most]]
        rows.filter(pk__in=ids).update(due=now + RETRY_AFTER)
        rows.filter(pk__in=ids, first_tried=None).update(first_tried=now)
    return ids


def _send(message: EmailMessage) -> None:
    """A mail that is refused for good is given up. Any other failure is raised."""
    try:
        message.send()
    except SMTPRecipientsRefused as error:
        if any(code < 500 for code, _ in error.recipients.values()):
            raise
        logger.warning("The mail server refused a writer's address.")
    except SMTPDataError as error:
        if error.smtp_code < 500:
            raise
        logger.warning("The mail server refused a mail to a writer, with %s.", error.smtp_code)
    except ValueError:
        logger.warning("A writer's address cannot be put in a mail.")


def _ask_to_confirm(subscriptions: QuerySet[Subscription]) -> None:
    for subscription in subscriptions:
        with translation.override(subscription.language):
            _send(_request_to_confirm(subscription))
    subscriptions.update(due=None)


def _tell_of_replies(player_id: str, notices: QuerySet[ReplyNotice]) -> None:
    subscriptions = Subscription.objects.filter(player=player_id, confirmed=True)
    replies = [notice.reply for notice in notices.select_related("reply").order_by("pk")]
    if subscriptions and _with_pages(replies):
        try:
            _NOTICES.take(player_id)
        except Refusal:
            return
        failures = []
        for subscription in subscriptions:
            try:
                # A page's title follows the language too.
                with translation.override(subscription.language):
                    _send(_notice(subscription, _with_pages(replies)))
            except OSError as error:
                failures.append(error)
        # A merged player can have two addresses. The one that works must not get each retry.
        if len(failures) == len(subscriptions):
            raise failures[0]
    notices.update(due=None)


def _with_pages(replies: list[Comment]) -> list[tuple[Comment, threads.Page]]:
    pairs = ((reply, threads.page_for(reply.thread_id)) for reply in replies)
    return [(reply, page) for reply, page in pairs if page and page.visible]


def _request_to_confirm(subscription: Subscription) -> EmailMessage:
    """It holds nothing that the visitor typed, since the address may be a stranger's."""
    link = subscription.site + reverse("comments:confirm", args=[subscription.confirm_key])
    why = gettext(
        "Someone wrote a comment on %(site)s, and asked to get replies at this email address. "
        "If that was you, open this link within a week:"
    ) % {"site": settings.SITE_NAME}
    otherwise = gettext(
        "If it was not you, do nothing. We will send no replies, and we will delete the address."
    )
    subject = gettext("Confirm your email address to get replies")
    return _message(subscription, subject, f"{why}\n\n{link}\n\n{otherwise}\n", {})


def _notice(
    subscription: Subscription, replies: list[tuple[Comment, threads.Page]]
) -> EmailMessage:
    stop = subscription.site + reverse("comments:unsubscribe", args=[subscription.stop_key])
    who = gettext("%(name)s replied to your comment on %(title)s:")
    where = gettext("Read and answer: %(link)s")
    parts = []
    for reply, page in replies:
        parts += [
            who % {"name": reply.name, "title": page.title},
            _quoted(reply),
            where % {"link": subscription.site + reply.get_absolute_url()},
        ]
    body = "\n\n".join([*parts, gettext("Stop these emails: %(link)s") % {"link": stop}]) + "\n"
    headers = {
        "List-Unsubscribe": f"<{iri_to_uri(stop)}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    count = len(replies)
    subject = ngettext("%(count)s new reply", "%(count)s new replies", count) % {"count": count}
    return _message(subscription, subject, body, headers)


def _quoted(reply: Comment) -> str:
    """Its text without spoilers. Quoted, so that a writer's lines cannot pass for the site's."""
    text = markup.without_spoilers(reply.body, gettext("[spoiler]"))
    return "\n".join(f"> {line}" for line in text.splitlines())


def _message(to: Subscription, subject: str, body: str, headers: dict[str, str]) -> EmailMessage:
    headers = headers | {"Auto-Submitted": "auto-generated", "Content-Language": to.language}
    return _Mail(f"[{settings.SITE_NAME}] {subject}", body, to=[to.email], headers=headers)
