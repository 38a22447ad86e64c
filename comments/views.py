"""Every view answers a plain request with a page or a redirect, and htmx with a fragment."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clearfield.hooks import threads
from clearfield.identity.visitors import known_visitor
from clearfield.web.errors import explain, keeps_input
from clearfield.web.http import Refusal, is_htmx

from . import bookkeeping, embedding, markup, moderation, reading, replies, writing
from .drafts import Draft, number
from .forms import Order, SeenForm, ViewForm
from .mail import subscriptions
from .models import Comment, Status, thread_url
from .screening import is_owner

get_or_post = require_http_methods(["GET", "HEAD", "POST"])
personal = cache_control(private=True, no_cache=True)


def _draft_page(request: HttpRequest, message: str = "", **context: Any) -> HttpResponse:
    """The form alone, holding what was sent. It needs no database."""
    if key := context.get("key"):
        url = back = thread_url(key)
    else:
        context["editing"] = pk = context["pk"]
        url, back = reverse("comments:edit", args=[pk]), reverse("comments:find", args=[pk])
    defaults = {"draft": Draft.posted(request.POST), "error": message, "back": back}
    context |= {"url": url, "action": _action(request, url), "offer_mail": settings.SENDS_MAIL}
    return render(request, "comments/draft.html", defaults | context)


@keeps_input(_draft_page)
@personal
@get_or_post
def thread(request: HttpRequest, key: str) -> HttpResponse:
    if request.method == "POST":
        return _post(request, key)
    page = public_page(key)
    context = _listing(request, key) | _blank_form(request, key)
    template = "comments/thread.html" if is_htmx(request) else "comments/page.html"
    response = render(request, template, context | {"page": page})
    if context["draft"].name:
        replies.remember_writer(response)  # they may have written on another device
    return response


@personal
@require_safe
def page_of(request: HttpRequest, key: str) -> HttpResponse:
    """The list without the form, so that turning a page leaves a half-written comment alone."""
    public_page(key)
    if not is_htmx(request):
        return redirect(f"{thread_url(key)}?{request.GET.urlencode()}")
    return render(request, "comments/list.html", _listing(request, key) | {"focus": True})


@personal
@require_safe
def reply(request: HttpRequest, key: str) -> HttpResponse:
    """The line in the form that says what is being answered."""
    public_page(key)
    if not is_htmx(request):
        return redirect(f"{thread_url(key)}?{request.GET.urlencode()}#comment-form")
    return render(request, "comments/replying.html", _blank_form(request, key))


@require_safe
def find(request: HttpRequest, pk: str) -> HttpResponse:
    return redirect(_comment(pk))


@keeps_input(_draft_page)
@personal
@get_or_post
def edit(request: HttpRequest, pk: str) -> HttpResponse:
    if request.method != "POST":
        comment = _comment(pk)
        writing.refuse_unless_changeable(request, comment)
        draft = Draft(comment.name, comment.body, revision=comment.revision or "0")
        if not is_htmx(request):
            return _draft_page(request, pk=pk, draft=draft, revision=draft.revision)
        context = {"draft": draft, "editing": pk, "key": comment.thread_id}
        context |= {"url": request.path, "action": request.path}
        return render(request, "comments/form.html", context | {"inline": True})
    draft = Draft.posted(request.POST)
    try:
        comment = _comment(pk)
        if "preview" in request.POST:
            return _preview(request, draft, pk=pk)
        writing.edit(request, comment, draft)
    except writing.EditedElsewhere as refusal:
        # The writer has now been shown that revision, so their next save replaces it.
        if not is_htmx(request):
            return _refused(
                request, refusal, pk=pk, draft=replace(draft, revision=refusal.revision)
            )
        response = explain(request, refusal)
        response["Comment-Revision"] = refusal.revision
        return response
    except Refusal as refusal:
        return _refused(request, refusal, pk=pk)
    return _show(request, comment)


@personal
@get_or_post
def delete(request: HttpRequest, pk: str) -> HttpResponse:
    comment = _comment(pk)
    if request.method != "POST":
        writing.refuse_unless_changeable(request, comment)
        return _ask(request, comment, "delete")
    page = reading.page_holding(comment, _order(request))
    writing.delete(request, comment)
    return _done(request, comment.thread_id, gettext("Your comment is deleted."), page)


@personal
@get_or_post
def report(request: HttpRequest, pk: str) -> HttpResponse:
    comment = _comment(pk)
    if comment.status != Status.PUBLISHED:
        raise Refusal(gettext(writing.GONE), 404)
    if request.method != "POST":
        return _ask(request, comment, "report")
    writing.report(request, comment)
    return _show(
        request, comment, gettext("Thank you. You have reported this comment to the site’s owner.")
    )


@require_POST
def moderate(request: HttpRequest, pk: str, verb: str) -> HttpResponse:
    _require_owner(request)
    comment = _comment(pk)
    chosen = Comment.objects.filter(pk=comment.pk)
    if verb == "approve":
        if moderation.approve(chosen, SeenForm(request.POST).revisions()):
            return _show(request, comment, gettext("The comment is approved."))
        note = gettext("Not approved: the comment has changed. Read it again.")
        return _show(request, comment, note)
    page = reading.page_holding(comment, _order(request))
    moderation.hide(chosen)
    note = gettext("The comment is hidden. You can still find it in the admin.")
    return _done(request, comment.thread_id, note, page)


@require_POST
def switch(request: HttpRequest, key: str, verb: str) -> HttpResponse:
    _require_owner(request)
    public_page(key)
    with transaction.atomic():
        row = bookkeeping.lock(key)
        row.closed = verb == "close"
        row.save(update_fields=["closed"])
    note = gettext("Comments are now closed.") if row.closed else gettext("Comments are now open.")
    messages.success(request, note)
    return redirect(row)


def public_page(key: str) -> threads.Page:
    page = threads.page_for(key)
    if page is None or not page.visible:
        raise Refusal(gettext("The page that these comments belong to is not here."), 404)
    return page


def _post(request: HttpRequest, key: str) -> HttpResponse:
    draft = Draft.posted(request.POST)
    try:
        page = public_page(key)
        if "preview" in request.POST:
            return _preview(request, draft, key=key)
        if "reply" in request.POST and not is_htmx(request):
            return _choose_parent(request, key, page, draft)
        comment = writing.post(request, key, draft)
    except writing.ParentGone as refusal:
        return _refused(request, refusal, key=key, draft=replace(draft, parent=""))
    except Refusal as refusal:
        return _refused(request, refusal, key=key)
    mail_note = subscriptions.progress(known_visitor(request) or "", draft.email)
    note = f"{writing.note_on_earlier_try(comment)} {mail_note}".strip()
    if is_htmx(request):
        context = reading.listing(request, key, at=comment.pk, order=_order(request))
        context |= _form(request, key, Draft(draft.name)) | {"focus": True, "note": note}
        response = render(request, "comments/posted.html", context)
        response["HX-Trigger"] = "comment-posted"
    else:
        response = _show(request, comment, note)
    replies.remember_writer(response)
    return response


def _choose_parent(
    request: HttpRequest, key: str, page: threads.Page, draft: Draft
) -> HttpResponse:
    """Without script, Reply and Cancel send the form, so that it comes back with its text."""
    view = ViewForm(request.POST).chosen()
    context = reading.listing(
        request, key, at=view["reply"] or number(draft.parent), order=view["order"]
    )
    writing.refuse_if_closed(context["thread"])
    context |= _form(request, key, replace(draft, parent=str(view["reply"] or "")))
    return render(request, "comments/page.html", context | {"page": page})


def _preview(request: HttpRequest, draft: Draft, **place: str) -> HttpResponse:
    draft.check_body()
    html = embedding.Embedder(request).expand(markup.labelled(markup.render(draft.body).html))
    if is_htmx(request):
        return render(request, "comments/preview.html", {"preview": html})
    return _draft_page(request, preview=html, **place)


def _refused(request: HttpRequest, refusal: Refusal, **context: Any) -> HttpResponse:
    if is_htmx(request):
        raise refusal
    response = _draft_page(request, refusal.message, **context)
    response.status_code = refusal.status
    if refusal.retry_after:
        response["Retry-After"] = refusal.retry_after
    return response


def _order(request: HttpRequest) -> Order:
    order: Order = ViewForm(request.POST or request.GET).chosen()["order"]
    return order


def _listing(request: HttpRequest, key: str) -> dict[str, Any]:
    view = ViewForm(request.GET).chosen()
    brief = "Comments-Brief" in request.headers and "order" not in request.GET
    order = Order.LATEST if brief else view["order"]
    return reading.listing(request, key, view["page"] or 1, view["at"], order)


def _blank_form(request: HttpRequest, key: str) -> dict[str, Any]:
    parent = str(ViewForm(request.GET).chosen()["reply"] or "") if "reply" in request.GET else ""
    return _form(request, key, Draft(reading.remembered_name(request), parent=parent))


def _form(request: HttpRequest, key: str, draft: Draft) -> dict[str, Any]:
    # A parent that has just gone stays in the draft, so that the writer is told on posting.
    pk, published = number(draft.parent), {"thread": key, "status": Status.PUBLISHED}
    return {
        "key": key,
        "url": thread_url(key),
        "action": _action(request, thread_url(key)),
        "draft": draft,
        "parent": Comment.objects.filter(pk=pk, **published).first() if pk else None,
        "offer_mail": settings.SENDS_MAIL,
        "subscribed": subscriptions.is_subscribed(known_visitor(request)),
    }


def _action(request: HttpRequest, path: str) -> str:
    """Never the page's own address: that post would replace it in the history, text and all."""
    return f"{path}?send" if request.get_full_path() == iri_to_uri(path) else path


def _comment(pk: str) -> Comment:
    comment = Comment.objects.filter(pk=pk).exclude(status=Status.DELETED).first()
    page = threads.page_for(comment.thread_id) if comment else None
    if not comment or not page or not page.visible:
        raise Refusal(gettext(writing.GONE), 404)
    return comment


def _require_owner(request: HttpRequest) -> None:
    if not is_owner(request):
        raise Refusal(gettext("Only the site’s owner can do that. Sign in at /admin/ first."), 403)


def _ask(request: HttpRequest, comment: Comment, verb: str) -> HttpResponse:
    template = "comments/question.html" if is_htmx(request) else "comments/confirm.html"
    context = {"comment": comment, "verb": verb, "html": markup.labelled(comment.html)}
    context |= {"key": comment.thread_id, "inline": is_htmx(request)}
    return render(request, template, context)


def _show(request: HttpRequest, comment: Comment, note: str = "") -> HttpResponse:
    """Lead back to a comment, with a note beside it."""
    if not is_htmx(request):
        if note:
            messages.success(request, note)
        query = reading.query(_order(request), at=comment.pk)
        return redirect(f"{thread_url(comment.thread_id)}?{query}#comment-{comment.pk}")
    context = reading.listing(request, comment.thread_id, at=comment.pk, order=_order(request))
    return render(request, "comments/list.html", context | {"note": note, "focus": True})


def _done(request: HttpRequest, key: str, note: str, page: int) -> HttpResponse:
    """Lead back to the page from which a comment has just gone."""
    if not is_htmx(request):
        messages.success(request, note)
        return redirect(f"{thread_url(key)}?{reading.query(_order(request), page=page)}")
    context = reading.listing(request, key, page, order=_order(request))
    return render(request, "comments/list.html", context | {"note": note, "focus": True})
