"""What a puzzle's forms send."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.engine import Square
from games.forms import choice_field
from games.play.notation import read_square

from .themes import NAMES

__all__ = ["AnswerForm", "NotesForm", "PuzzleForm"]


def _square(text: str) -> Square:
    try:
        return read_square(text)
    except ValueError as error:
        raise forms.ValidationError(str(error)) from error


class PuzzleForm(forms.Form):
    """Names the puzzle that the page showed, so that a stale page changes nothing."""

    puzzle = forms.CharField(
        max_length=20, error_messages={"required": gettext_lazy("The form must name its puzzle.")}
    )
    lesson = forms.ChoiceField(
        choices=list(NAMES.items()),
        required=False,
        error_messages={"invalid_choice": gettext_lazy("The course has no such lesson.")},
    )


class StepForm(PuzzleForm):
    """Which step of an answered puzzle's reason to show."""

    step = forms.IntegerField()


class NotesForm(PuzzleForm):
    """The player's own flags. Without script they travel in the address; none is stored."""

    flags = forms.CharField(required=False, max_length=400)
    mode = choice_field("The mode", "open", "flag")

    def clean_flags(self) -> frozenset[Square]:
        return frozenset(map(_square, self.cleaned_data["flags"].split()))


class AnswerForm(NotesForm):
    square = forms.CharField(required=False)
    do = choice_field("The button", "mode", "show")

    def clean_square(self) -> Square | None:
        return _square(text) if (text := self.cleaned_data["square"]) else None

    def clean(self) -> dict[str, Any]:
        if not (self.errors or self.cleaned_data["square"] or self.cleaned_data["do"]):
            raise forms.ValidationError(gettext("Choose a square to uncover."))
        return self.cleaned_data
