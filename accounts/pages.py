"""Draws the account's page, and shows on it whatever a form of that page is refused."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from clearfield.hooks import accounts
from clearfield.identity.retired import Retired
from clearfield.web.http import Refusal

from . import devices, signing_in
from .origin import allows_passkeys

__all__ = ["account_page", "checked", "form_view"]

View = Callable[..., HttpResponse]
Form = TypeVar("Form", bound=forms.Form)


def account_page(request: HttpRequest, status: int = 200, **extra: Any) -> HttpResponse:
    context: dict[str, Any] = {"can_use_passkeys": allows_passkeys(request), **extra}
    if not (account := devices.account_of(request)):
        context["history"] = signing_in.stakes(request).history
        return render(request, "accounts/welcome.html", context, status=status)
    context |= {
        "account": account,
        "name": accounts.name_of(account.pk),
        "passkeys": account.passkeys.order_by("created"),
        "devices": list(devices.listed(account)),
        "set_aside": accounts.SET_ASIDE in request.session,
    }
    return render(request, "accounts/account.html", context, status=status)


def form_view(view: View) -> View:
    """A view that takes a POST, whose answer no browser may store."""

    @wraps(view)
    def answer(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            # A tab that was restored, or an address that was copied, after the form was sent.
            return redirect("accounts:account")
        try:
            return view(request, **kwargs)
        except Retired:
            raise
        except Refusal as refusal:
            typed = "".join(filter(str.isprintable, request.POST.get("code", "")[:200]))
            response = account_page(request, refusal.status, problem=refusal.message, typed=typed)
            if refusal.retry_after:
                response["Retry-After"] = refusal.retry_after
            return response

    return require_http_methods(["GET", "HEAD", "POST"])(never_cache(answer))


def checked(kind: type[Form], request: HttpRequest) -> dict[str, Any]:
    form = kind(request.POST)
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return form.cleaned_data
