from django.conf import settings
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    Session.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "clearfield/privacy.html", {"mails": settings.SENDS_MAIL})


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("clearfield/icon.svg"))
