"""What visitors send to a run's pages and to /import/."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import translation
from django.utils.translation import gettext, gettext_lazy

from clearfield.web.http import Refusal
from clearfield.web.sizes import MB
from clearfield.words import formats

from . import files, textgrid
from .boards import BadBoard

__all__ = ["LARGEST", "SPEEDS", "BoardForm", "MoveForm", "ReplayForm", "SpeedForm", "step_asked"]

LARGEST = 10 * MB
SPEEDS = ("0.5", "1", "2", "4", "8")


class MoveForm(forms.Form):
    move = forms.IntegerField(required=False)


class SpeedForm(forms.Form):
    speed = forms.ChoiceField(choices=[(speed, speed) for speed in SPEEDS])


def step_asked(data: QueryDict, last: int, default: int) -> int:
    """The step that `move` names. One past either end means that end."""
    text = data.get("move", "").strip()
    form = MoveForm({"move": text})
    if not form.is_valid():
        problem = gettext("A move is a whole number from 0 to %(last)s, not “%(text)s”.")
        raise Refusal(problem % {"last": last, "text": text[:20]})
    move: int | None = form.cleaned_data["move"]
    return default if move is None else max(0, min(move, last))


def _in_words(problem: BadBoard) -> forms.ValidationError:
    sentences = [
        each if isinstance(each, str) else each.worded(translation, formats.number)
        for each in problem.sentences
    ]
    return forms.ValidationError(" ".join(sentences))


class _Upload(forms.FileField):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_empty_file=True, **options)

    def validate(self, value: Any) -> None:
        super().validate(value)
        if value and value.size > LARGEST:
            problem = gettext("That file is too large: the limit is %(size)s MB.")
            raise forms.ValidationError(problem % {"size": LARGEST // MB})


class BoardForm(forms.Form):
    """Gives `game`, from the upload if there is one and else from the text."""

    board = _Upload(required=False)
    # A CharField would refuse a NUL without naming its line.
    text = forms.Field(required=False)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        upload, text = self.cleaned_data["board"], self.cleaned_data["text"] or ""
        if not upload and not text.strip():
            raise forms.ValidationError(
                gettext("There is no board yet. Choose a file, or paste a grid into the empty box.")
            )
        try:
            game = files.read_board(upload.read(), upload.name) if upload else textgrid.read(text)
        except BadBoard as problem:
            raise _in_words(problem) from None
        return {"game": game}


class ReplayForm(forms.Form):
    """Gives `recording`."""

    replay = _Upload(
        error_messages={"required": gettext_lazy("There is no replay yet. Choose a file.")}
    )

    def clean(self) -> dict[str, Any]:
        if not (upload := self.cleaned_data.get("replay")):
            return {}
        try:
            return {"recording": files.read_replay(upload.read(), upload.name)}
        except BadBoard as problem:
            raise _in_words(problem) from None
