"""What a browser sends: a game that it played, or a wish for more boards."""

from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext

from games.engine import LEVELS, Game, Level, custom_level
from games.play.notation import Move, read_log

from . import stock

__all__: list[str] = []

MOST_MOVES = 10_000


class BoardsForm(forms.Form):
    level = forms.ChoiceField(choices=[(name, name) for name in LEVELS])
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in stock.KINDS])
    count = forms.IntegerField(min_value=1, max_value=stock.HELD)

    def clean(self) -> None:
        data = self.cleaned_data
        if (data.get("level"), data.get("kind")) == ("beginner", "hard"):
            data["kind"] = "no-guess"  # Beginner has no Hard boards


class GameForm(forms.Form):
    """It has no field for a result or a score. Its cleaned data gains `board` and `rules`."""

    id = forms.RegexField(r"^[0-9a-f]{32}\Z")
    level = forms.CharField(required=False)
    rows = forms.IntegerField()
    cols = forms.IntegerField()
    layout = forms.RegexField(r"^[.*]+\Z")
    proof = forms.CharField(required=False)
    moves = forms.CharField()
    # After Go back: how many of the moves were made in the game before.
    inherited = forms.IntegerField(min_value=0, required=False)
    started = forms.IntegerField()  # milliseconds since 1970
    pauses = forms.IntegerField(min_value=0, required=False)  # milliseconds

    def clean_moves(self) -> list[tuple[Move, int]]:
        text = self.cleaned_data["moves"]
        if len(text.split()) > MOST_MOVES:
            # Translators: "It" is an offline game that could not be added to My games.
            too_long = ngettext(
                "It has more than %(count)s move, which is the limit.",
                "It has more than %(count)s moves, which is the limit.",
                MOST_MOVES,
            )
            raise forms.ValidationError(too_long % {"count": MOST_MOVES}, "too-long")
        try:
            return read_log(text)
        except ValueError:
            raise forms.ValidationError(damaged()) from None

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        try:
            data["rules"] = rules = _level(data)
        except ValueError:
            raise forms.ValidationError(damaged()) from None
        mines = [divmod(at, rules.cols) for at, mark in enumerate(data["layout"]) if mark == "*"]
        data["board"] = Game.from_mines(rules.rows, rules.cols, mines)

    def problem(self) -> str:
        """Nobody typed these fields, so the player is told only of a limit or of damage."""
        return str(self.errors["moves"][0]) if self.has_error("moves", "too-long") else damaged()


def damaged() -> str:
    # Translators: "It" is an offline game that could not be added to My games.
    return gettext("Its board or its moves are damaged.")


def _level(data: dict[str, Any]) -> Level:
    """Raises ValueError for a size that the site does not offer."""
    size = data["rows"], data["cols"], data["layout"].count("*")
    if len(data["layout"]) != data["rows"] * data["cols"]:
        raise ValueError("The layout does not fill the board.")
    named = LEVELS.get(data["level"])
    return named if named and (named.rows, named.cols, named.mines) == size else custom_level(*size)
