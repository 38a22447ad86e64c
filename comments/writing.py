"""What a visitor can do: post, edit, delete and report. Each is one transaction."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from clearfield.identity import keys, players
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.web.addresses import address_hashes
from clearfield.web.http import Refusal, is_htmx

from . import bookkeeping, mail, markup, moderation, replies, screening
from .drafts import Draft, number
from .mail import subscriptions
from .models import Comment, Notice, Report, Status, Thread
from .screening import Writer

GONE = gettext_noop("That comment is no longer here.")


class ParentGone(Refusal):
    pass


class EditedElsewhere(Refusal):
    def __init__(self, comment: Comment) -> None:
        message = gettext(
            "You changed this comment in another tab. To replace that text, save again. "
            "It now says: %(text)s"
        )
        super().__init__(message % {"text": comment.body}, 409)
        self.revision = comment.revision


def post(request: HttpRequest, key: str, draft: Draft) -> Comment:
    draft.check()
    rendered = markup.render(draft.body)
    with _writing(request, key) as (thread, writer):
        receipts = _keyed_hashes(
            draft.token or writer.visitor, key, draft.parent, draft.name, draft.body
        )
        form_copy = _keyed_hashes(draft.token, key, draft.parent)[0][:32] if draft.token else ""
        # Only the very same post is a repeat. Any other text is kept beside it, however alike.
        if not (comment := Comment.objects.filter(receipt__in=receipts).first()):
            comment = Comment(thread=thread, receipt=receipts[0], form_copy=form_copy)
            _add(request, comment, draft, rendered, writer)
        if draft.email and not draft.trap:
            screening.refuse_if_blocked(writer)
            subscriptions.ask(request, writer, draft.email)
        mail.send_soon()
    _hold_campaigns(rendered.links)
    return comment


def note_on_earlier_try(comment: Comment) -> str:
    """A writer whose answer was lost may not know that the form's first text arrived."""
    if not comment.form_copy:
        return ""
    sent = Comment.objects.filter(visitor=comment.visitor, form_copy=comment.form_copy)
    last = sent.filter(pk__lt=comment.pk).exclude(status=Status.HIDDEN).order_by("pk").last()
    if last and last.is_fresh():
        return gettext("Your earlier comment arrived too. If you do not want both, delete one.")
    return ""


def edit(request: HttpRequest, comment: Comment, draft: Draft) -> None:
    draft.check()
    rendered = markup.render(draft.body)
    with _writing(request, comment.thread_id) as (thread, writer):
        _rewrite(request, thread, _reread(comment), draft, rendered, writer)
    _hold_campaigns(rendered.links)


def delete(request: HttpRequest, comment: Comment) -> None:
    refuse_unless_changeable(request, comment)
    moderation.erase(Comment.objects.filter(pk=comment.pk))


def report(request: HttpRequest, comment: Comment) -> None:
    with _writing(request, comment.thread_id) as (_, writer):
        comment = _reread(comment)
        if comment.status != Status.PUBLISHED:
            raise Refusal(gettext(GONE), 404)
        if comment.reports.filter(visitor=writer.visitor).exists():
            return
        screening.refuse_if_blocked(writer)
        screening.REPORTS_BY_VISITOR.take(writer.visitor)
        screening.REPORTS_BY_ADDRESS.take(writer.address)
        if not comment.reports.filter(settled=False).exists():
            mail.tell(request, comment, Notice.Kind.REPORTED)
        Report.objects.create(comment=comment, visitor=writer.visitor)


def ask_for_mail(request: HttpRequest, email: str) -> str:
    """Take a writer's address without a new comment. Returns what to tell them."""
    Draft(email=email).check_email()
    visitor = known_visitor(request)
    if not visitor or not Comment.objects.filter(visitor=visitor).exists():
        raise Refusal(gettext("Write a comment first. You can give your email address with it."))
    address, *old_addresses = address_hashes(request)
    with players.locked(visitor) as player:
        writer = Writer(player.id, address, False, tuple(old_addresses))
        screening.refuse_if_blocked(writer)
        if email:
            subscriptions.ask(request, writer, email)
            mail.send_soon()
    return subscriptions.progress(writer.visitor, email)


def refuse_unless_changeable(request: HttpRequest, comment: Comment) -> None:
    if not comment.written_by(known_visitor(request)):
        raise Refusal(gettext("You can change only your own comments."), 403)
    if comment.status == Status.HIDDEN:
        message = gettext("The site’s owner has hidden this comment, so you cannot change it.")
        raise Refusal(message, 403)
    if not comment.is_fresh():
        message = gettext("It is too late. You can edit or delete a comment for only 15 minutes.")
        raise Refusal(message, 403)


@contextmanager
def _writing(request: HttpRequest, key: str) -> Iterator[tuple[Thread, Writer]]:
    owner = screening.is_owner(request)
    address, *old_addresses = address_hashes(request)
    # A new visitor's session and player are made in this transaction, so a refusal undoes them.
    new_session = nullcontext() if known_visitor(request) else session_of(request).locked()
    with new_session, players.locked(visitor_id(request)) as player:
        yield bookkeeping.lock(key), Writer(player.id, address, owner, tuple(old_addresses))


def _keyed_hashes(*sent: str) -> list[str]:
    return keys.hashes(__name__, json.dumps(sent))


def _add(
    request: HttpRequest, comment: Comment, draft: Draft, rendered: markup.Rendered, writer: Writer
) -> None:
    refuse_if_closed(comment.thread)
    comment.parent = parent = _parent(request, comment.thread, draft)
    comment.began = parent.began if parent else comment.created
    comment.visitor, comment.by_owner = writer.visitor, writer.is_owner
    _save(comment, draft, rendered, writer)
    comment.root = parent.root if parent else comment.pk
    comment.save(update_fields=["root"])
    bookkeeping.settle(comment.thread, [comment.root])
    replies.note(comment)
    if not writer.is_owner:
        mail.tell(request, comment, Notice.Kind.HELD if comment.held_because else Notice.Kind.NEW)


def _rewrite(
    request: HttpRequest,
    thread: Thread,
    comment: Comment,
    draft: Draft,
    rendered: markup.Rendered,
    writer: Writer,
) -> None:
    unchanged = (comment.name, comment.body) == (draft.name, draft.body)
    if unchanged and comment.written_by(writer.visitor):
        return
    refuse_unless_changeable(request, comment)
    refuse_if_closed(thread)
    # A form may replace what it saved itself: that answer may be lost, or still on its way.
    form_copy = _keyed_hashes(draft.token)[0][:32]
    stale = draft.revision and comment.edited and draft.revision != comment.revision
    if stale and form_copy != comment.form_copy:
        raise EditedElsewhere(comment)
    was, comment.form_copy = comment.status, form_copy
    comment.edited, comment.approved = timezone.now(), False
    # Whoever uses the browser after the owner signs out must not write under the badge.
    comment.by_owner = comment.by_owner and writer.is_owner
    _save(comment, draft, rendered, writer)
    bookkeeping.settle(thread, [comment.root])
    if not writer.is_owner:
        mail.tell(
            request, comment, Notice.Kind.EDITED if comment.status == was else Notice.Kind.HELD
        )


def _save(comment: Comment, draft: Draft, rendered: markup.Rendered, writer: Writer) -> None:
    screening.admit(writer)
    # An edit can put a comment on hold, but only the owner takes one off.
    if reason := screening.reason_to_hold(draft, rendered.links, writer):
        comment.status, comment.held_because = Status.HELD, reason
    comment.name, comment.body, comment.html = draft.name, draft.body, rendered.to_store
    comment.markup_version, comment.address = markup.VERSION, writer.address
    comment.save()
    bookkeeping.note_links(comment, rendered.links)


def _hold_campaigns(links: list[str]) -> None:
    """Runs once the writer's thread is unlocked, because it may need to lock others."""
    for comments in screening.campaigns(links):
        moderation.hold(comments, screening.CAMPAIGN)


def _reread(comment: Comment) -> Comment:
    if found := Comment.objects.filter(pk=comment.pk).exclude(status=Status.DELETED).first():
        return found
    raise Refusal(gettext(GONE), 404)


def refuse_if_closed(thread: Thread) -> None:
    if thread.closed:
        raise Refusal(gettext("Comments are closed here. You cannot write or edit one."), 403)


def _parent(request: HttpRequest, thread: Thread, draft: Draft) -> Comment | None:
    if not draft.parent:
        return None
    if parent := thread.comments.filter(pk=number(draft.parent) or 0, listed=True).first():
        return parent
    gone = gettext("The comment that you are answering is gone.")
    if is_htmx(request):
        advice = gettext("Cancel the reply to post your text as a new comment.")
    else:
        advice = gettext("Send your text again to post it as a new comment.")
    raise ParentGone(f"{gone} {advice}", 409)
