from django.conf import settings
from django.contrib import admin, messages
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from . import mail
from .appearance import chosen


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    Session.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "clearfield/privacy.html", {"mails": settings.SENDS_MAIL})


@require_http_methods(["GET", "HEAD", "POST"])
def test_mail(request: HttpRequest) -> HttpResponse:
    """A page of the admin."""
    if not getattr(request.user, "is_superuser", False):
        raise PermissionDenied
    if request.method == "POST":
        try:
            messages.success(request, mail.send_test())
        except mail.MailFailed as error:
            messages.error(request, str(error))
        return redirect("test-mail")
    context = admin.site.each_context(request) | {
        "title": "Mail",
        "sends_mail": settings.SENDS_MAIL,
        "recipients": mail.owner_addresses(),
        "sender": settings.DEFAULT_FROM_EMAIL,
    }
    return render(request, "admin/clearfield/mail.html", context)


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(chosen.now().icons.get("small") or static("clearfield/icon.svg"))
