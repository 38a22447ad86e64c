"""What the game's views do with any form."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from clearfield.web.http import Refusal

__all__ = ["checked", "choice_field", "post_or_back_to", "problem_of"]

View = Callable[..., HttpResponse]


def problem_of(form: forms.BaseForm) -> str:
    return " ".join(str(error) for errors in form.errors.values() for error in errors)


def checked(form: forms.BaseForm) -> dict[str, Any]:
    """A form's values, or a refusal that says what is wrong with them."""
    if not form.is_valid():
        raise Refusal(problem_of(form))
    return form.cleaned_data


class _Word(forms.ChoiceField):
    words: tuple[str, ...]

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()

    def validate(self, value: str) -> None:
        if value and not self.valid_value(value):
            problem = gettext("“%(value)s” is not a choice here. Use one of these: %(choices)s.")
            words = {"value": value[:20], "choices": ", ".join(self.words)}
            raise forms.ValidationError(problem % words, code="invalid_choice")


def choice_field(what: str, *allowed: str) -> forms.ChoiceField:
    """An optional word from a list, in any letter case. `what` is the field's label."""
    field = _Word(choices=[(word, word) for word in allowed], required=False, label=what)
    field.words = allowed
    return field


def post_or_back_to(route: str, *, if_seen: bool = False) -> Callable[[View], View]:
    """For a view that may answer with a page: reopening its address leads back to the form.

    With `if_seen`, a client that has never been sent a form gets the usual 405.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            has_had_a_form = settings.CSRF_COOKIE_NAME in request.COOKIES
            if request.method in ("GET", "HEAD") and (has_had_a_form or not if_seen):
                return redirect(reverse(route, kwargs=arguments))
            return require_POST(view)(request, **arguments)

        return guarded

    return decorate
