"""A player's own account: keeping it, its ways in, and its devices."""

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clearfield.web.http import Refusal, absolute_url

from . import codes, devices, passes
from .forms import NewCodeForm, PasskeyForm
from .pages import account_page, checked, form_view

__all__ = [
    "account",
    "add_passkey",
    "new_code",
    "new_passkey_options",
    "remove_passkey",
    "show_qr_code",
    "sign_out",
    "sign_out_device",
    "sign_out_others",
]


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    return account_page(request)


@form_view
def new_code(request: HttpRequest) -> HttpResponse:
    """Keep the player's games, or replace their code. No redirect: the code is stored nowhere."""
    fields = checked(NewCodeForm, request)
    seen = fields["seen"] or 0
    if seen and fields["ask"]:
        if not devices.account_of(request):
            raise devices.NotSignedIn
        return render(request, "accounts/replace_code.html", {"seen": seen})
    with (devices.locked_account if seen else devices.keep)(request) as held:
        code = codes.replace(held) if seen == held.codes_made else ""
    if code:
        return render(request, "accounts/code.html", {"code": code, "replaced": seen > 0})
    message = gettext("A code is shown only once. If you have not saved yours, replace it.")
    return _done(request, message)


@require_POST
def new_passkey_options(request: HttpRequest) -> HttpResponse:
    from . import passkeys

    return HttpResponse(passkeys.options_to_add(request), "application/json")


@form_view
def add_passkey(request: HttpRequest) -> HttpResponse:
    from . import passkeys

    passkeys.add(request, checked(PasskeyForm, request)["credential"])
    return _done(request, gettext("Your passkey is ready, and your progress is saved."))


@form_view
def remove_passkey(request: HttpRequest, pk: int) -> HttpResponse:
    with devices.locked_account(request) as held:
        held.passkeys.filter(pk=pk).delete()
        held.passes.all().delete()
        if not (held.code_hash or held.passkeys.exists()):
            message = gettext(
                "That passkey is your only way to sign in. Get a recovery code first."
            )
            raise Refusal(message, 409)
    return _done(request, gettext("The passkey is removed."))


@form_view
def show_qr_code(request: HttpRequest) -> HttpResponse:
    with devices.locked_account(request) as held:
        token = passes.issue(held)
    # In the query, which the site never logs.
    link = absolute_url(request, reverse("accounts:link", query={"pass": token}))
    picture = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=4)
    context = {"link": link, "picture": mark_safe(picture), "seconds": passes.MINUTES * 60}
    return render(request, "accounts/qr_code.html", context)


@form_view
def sign_out(request: HttpRequest) -> HttpResponse:
    devices.sign_out_here(request)
    return _done(request, gettext("You are signed out."))


@form_view
def sign_out_device(request: HttpRequest, pk: int) -> HttpResponse:
    with devices.locked_account(request) as held:
        device = held.devices.filter(pk=pk).first()
    if device and device.session_key == request.session.session_key:
        return sign_out(request)
    if device:
        devices.sign_out(device)
    return _done(request, gettext("That device is signed out."))


@form_view
def sign_out_others(request: HttpRequest) -> HttpResponse:
    if not devices.account_of(request):
        raise devices.NotSignedIn
    devices.sign_out_others(request)
    return _done(request, gettext("Every other device is signed out."))


def _done(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("accounts:account")
