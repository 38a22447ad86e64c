"""A writer's replies, and the pages that links in their mail lead to."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from clearfield.hooks import threads
from clearfield.identity.visitors import known_visitor

from . import reading, replies, writing
from .drafts import Draft
from .mail import subscriptions
from .models import Subscription
from .views import get_or_post, personal

__all__ = ["confirm", "inbox", "stop_mine", "unsubscribe"]


@personal
@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    visitor = known_visitor(request)
    notices = replies.published(visitor or "").select_related("reply").order_by("seen", "-reply")
    newest = [notice.reply for notice in notices[: reading.PAGE_SIZE]]
    pages = {key: threads.page_for(key) for key in {reply.thread_id for reply in newest}}
    public = {key: page for key, page in pages.items() if page and page.visible}
    entries = reading.entries(request, [reply for reply in newest if reply.thread_id in public])
    context = {
        "replies": [(entry, public[entry.comment.thread_id]) for entry in entries],
        "unseen": replies.mark_seen(visitor, [reply.pk for reply in newest]),
        "subscribed": subscriptions.is_subscribed(visitor),
        "offer_mail": settings.SENDS_MAIL and bool(reading.remembered_name(request)),
    }
    return render(request, "comments/replies.html", context)


@require_POST
def start_mine(request: HttpRequest) -> HttpResponse:
    email = Draft.posted(request.POST).email
    if note := writing.ask_for_mail(request, email):
        messages.success(request, note)
    return redirect("comments:replies")


@require_POST
def stop_mine(request: HttpRequest) -> HttpResponse:
    subscriptions.end(Subscription.objects.filter(player=known_visitor(request) or ""))
    messages.success(
        request, gettext("You will get no more emails. Your email address is deleted.")
    )
    return redirect("comments:replies")


# These two act only on a POST, because mail filters open every link. The key is their proof: the
# POST may come from a mail program, which has no cookie.


@csrf_exempt
@personal
@get_or_post
def confirm(request: HttpRequest, key: str) -> HttpResponse:
    if not (subscription := Subscription.objects.filter(confirm_key=key).first()):
        return render(request, "comments/subscribe.html", {"gone": True}, status=410)
    if request.method == "POST":
        subscriptions.confirm(subscription)
        return redirect("comments:confirm", key)
    return render(request, "comments/subscribe.html", {"done": subscription.confirmed})


@csrf_exempt
@personal
@get_or_post
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    if request.method == "POST":
        subscriptions.stop(key)  # and no redirect, which RFC 8058 forbids
    done = not Subscription.objects.filter(stop_key=key).exists()
    return render(request, "comments/unsubscribe.html", {"done": done})
