"""Signing in: show a code, a passkey or a QR code's link, then confirm."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clearfield.hooks import accounts
from clearfield.web.http import Refusal, absolute_url

from . import codes, passes, signing_in
from .forms import CodeForm, ConfirmForm, PasskeyForm
from .models import Account
from .pages import account_page, checked, form_view

__all__ = ["confirm", "passkey_options", "with_code", "with_link", "with_passkey"]

_PASS_IN_LINK = re.compile(r"[?&]pass=([\w-]+)", re.ASCII)


@form_view
def with_code(request: HttpRequest) -> HttpResponse:
    typed = checked(CodeForm, request)["code"]
    # An installed app is given no links by the camera, so its player pastes the QR code's link.
    if link := _PASS_IN_LINK.search(typed):
        return redirect(reverse("accounts:link", query={"pass": link[1]}))
    if account := codes.account_for(request, typed):
        return _admit(request, account)
    if "://" in typed:
        raise Refusal(
            gettext("That link cannot sign you in. Copy the whole link under the QR code.")
        )
    if (length := len(codes.normalise(typed))) != codes.LENGTH:
        message = ngettext(
            "You typed %(count)s character, but a recovery code has %(needed)s.",
            "You typed %(count)s characters, but a recovery code has %(needed)s.",
            length,
        )
        raise Refusal(message % {"count": length, "needed": codes.LENGTH})
    raise Refusal(
        gettext(
            "That code is not right. Check each character. "
            "If you replaced your code, only the new one works."
        )
    )


@require_POST
def passkey_options(request: HttpRequest) -> HttpResponse:
    from . import passkeys

    return HttpResponse(passkeys.options_to_sign_in(request), "application/json")


@form_view
def with_passkey(request: HttpRequest) -> HttpResponse:
    from . import passkeys

    credential = checked(PasskeyForm, request)["credential"]
    return _admit(request, passkeys.account_for(request, credential))


@require_safe
@never_cache
def with_link(request: HttpRequest) -> HttpResponse:
    """Always asks: a link can come from anyone, and a scanner may fetch it unasked."""
    token = request.GET.get("pass", "")
    try:
        given = passes.find(token)
        if signing_in.already_in(request, given.account):
            return _welcome(request, given.account)
        if given.used:
            raise passes.Spent
    except passes.Spent as spent:
        return account_page(request, spent.status, problem=spent.message)
    link = absolute_url(request, reverse("accounts:link", query={"pass": token}))
    return _ask(request, given.account, token, signing_in.stakes(request), link)


@form_view
def confirm(request: HttpRequest) -> HttpResponse:
    answer = checked(ConfirmForm, request)
    given = passes.find(answer["token"])
    if not signing_in.already_in(request, given.account):
        signing_in.sign_in(request, given, merge=not answer["decline"], may_switch=answer["switch"])
    return _welcome(request, given.account)


def _admit(request: HttpRequest, account: Account) -> HttpResponse:
    if not signing_in.already_in(request, account):
        token, stakes = passes.issue(account), signing_in.stakes(request)
        if any(stakes):
            return _ask(request, account, token, stakes)
        signing_in.sign_in(request, passes.find(token), merge=True, may_switch=False)
    return _welcome(request, account)


def _ask(
    request: HttpRequest, account: Account, token: str, stakes: signing_in.Stakes, link: str = ""
) -> HttpResponse:
    context = {"name": accounts.name_of(account.pk), "token": token, **stakes._asdict()}
    return render(request, "accounts/confirm.html", context | {"link": link})


def _welcome(request: HttpRequest, account: Account) -> HttpResponse:
    # The marks isolate a name that is written from right to left.
    name = f"\u2068{accounts.name_of(account.pk)}\u2069"
    messages.success(request, gettext("You are signed in as %(name)s.") % {"name": name})
    return redirect("accounts:account")
