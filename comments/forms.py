"""All that a visitor can send to the comments."""

import re
import unicodedata
from contextlib import suppress
from enum import StrEnum
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy, ngettext_lazy
from django_stubs_ext import StrOrPromise

from clearfield.words import formats

from .models import LONGEST_BODY, LONGEST_NAME

__all__ = ["CommentForm", "Order", "SeenForm", "ViewForm", "is_visible"]

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LARGEST_NUMBER = 10**18 - 1


class Order(StrEnum):
    OLDEST = "oldest"
    NEWEST = "newest"
    LATEST = "latest"  # only the last few, for a page with little room


def is_visible(character: str) -> bool:
    # Unassigned characters count: they may be emoji newer than this Python.
    kind = unicodedata.category(character)
    return kind[0] not in "MZ" and kind not in ("Cc", "Cf") and character not in _BLANK_LETTERS


class _TextField(forms.Field):
    def __init__(self, longest: int, **errors: StrOrPromise) -> None:
        super().__init__(error_messages=errors)
        self.longest = longest

    def validate(self, value: str) -> None:
        if len(value) > self.longest:
            sizes = {"length": formats.number(len(value)), "limit": formats.number(self.longest)}
            raise ValidationError(self.error_messages["too_long"] % {"count": len(value), **sizes})
        if "\0" in value:
            raise ValidationError(self.error_messages["nul"])
        if not any(map(is_visible, value)):
            raise ValidationError(self.error_messages["required"])


class _NameField(_TextField):
    def to_python(self, value: Any) -> str:
        return " ".join((value or "").split())


class _BodyField(_TextField):
    def to_python(self, value: Any) -> str:
        body = re.sub(r"\r\n?", "\n", value or "").rstrip()
        # Blank lines go from the top, but not the first line's indent: it may start a board.
        return body[body.rfind("\n", 0, len(body) - len(body.lstrip())) + 1 :]


class CommentForm(forms.Form):
    body = _BodyField(
        LONGEST_BODY,
        required=gettext_lazy("The comment is empty. Write something first."),
        too_long=ngettext_lazy(
            "The comment is too long: it has %(length)s character, and the limit is %(limit)s.",
            "The comment is too long: it has %(length)s characters, and the limit is %(limit)s.",
            "count",
        ),
        nul=gettext_lazy(
            "The comment has a hidden character (NUL) that cannot be saved. Remove it."
        ),
    )
    name = _NameField(
        LONGEST_NAME,
        required=gettext_lazy("Give a name to show with your comment."),
        too_long=ngettext_lazy(
            "The name is too long: it has %(length)s character, and the limit is %(limit)s.",
            "The name is too long: it has %(length)s characters, and the limit is %(limit)s.",
            "count",
        ),
        nul=gettext_lazy("The name has a hidden character (NUL) that cannot be saved. Remove it."),
    )
    email = forms.EmailField(
        required=False,
        max_length=254,
        error_messages=dict.fromkeys(
            ["invalid", "max_length", "null_characters_not_allowed"],
            gettext_lazy("That is not an email address. Correct it, or leave it out."),
        ),
    )
    parent = forms.Field(required=False)
    token = forms.Field(required=False)
    revision = forms.Field(required=False)
    homepage = forms.Field(required=False)  # hidden from people, so only a bot fills it in

    def typed(self, name: str) -> str:
        """A field's tidied text, valid or not: a refused form is shown again with it."""
        return self.fields[name].to_python(self[name].data) or ""


class _NumberField(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(required=False, min_value=1, max_value=_LARGEST_NUMBER)

    def clean(self, value: Any) -> Any:
        with suppress(ValidationError):
            return super().clean(value)
        return None


class ViewForm(forms.Form):
    """Which part of a thread to show. Nonsense is ignored, so a mangled link still leads there."""

    page = _NumberField()
    at = _NumberField()
    reply = _NumberField()
    order = forms.TypedChoiceField(
        choices=[(each, each) for each in Order], coerce=Order, required=False
    )

    def chosen(self) -> dict[str, Any]:
        self.full_clean()
        return self.cleaned_data | {"order": self.cleaned_data.get("order") or Order.OLDEST}


class SeenForm(forms.Form):
    """The revision of each comment that the owner had before them, as `ID:REVISION`."""

    seen = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def revisions(self) -> dict[str, str]:
        return dict(each.partition(":")[::2] for each in self["seen"].data or [])
