"""What a room's pages send, and the choices that they offer."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.board.forms import LEVEL_NAMES, Choice, NewGameForm
from games.engine import Level
from games.forms import checked, choice_field
from games.models.runs import LEVEL_TITLES

from . import modes
from .models import Room

__all__: list[str] = []

MODE_TITLES = {
    "race": pgettext_lazy("a way to play a round", "Race"),
    "together": pgettext_lazy("a way to play a round", "Together"),
}
MODE_RULES = {
    "race": gettext_lazy("You each get a copy of the same board. The first to clear it wins."),
    "together": gettext_lazy("You all clear one board, as a team."),
}


class NewRaceForm(forms.Form):
    level = choice_field("The level of a round", *LEVEL_NAMES)


class RoundForm(NewRaceForm):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["mode"] = choice_field("The mode of a round", *modes.registry)


def chosen(request: HttpRequest, room: Room) -> tuple[Level, str]:
    """The level and the mode. What the form leaves out stays as the room has it."""
    mode = checked(RoundForm(request.POST))["mode"] or room.mode
    last = _choice_of(room)
    size = {"rows": last.rows, "cols": last.cols, "mines": last.mines}
    form = NewGameForm(size | request.POST.dict(), last)
    checked(form)
    return form.choice.rules(), mode


def number_in(request: HttpRequest, name: str) -> int | None:
    """A number that the page itself put in the form."""
    try:
        number: int | None = forms.IntegerField(min_value=0, max_value=2**31 - 1).clean(
            request.POST.get(name)
        )
    except forms.ValidationError:
        return None
    return number


def choices(room: Room) -> dict[str, Any]:
    """For `choices.html`."""
    offered = [name for name in MODE_TITLES if name in modes.registry]
    return {
        "levels": {name: LEVEL_TITLES[name] for name in LEVEL_NAMES},
        "modes": [(name, MODE_TITLES[name], MODE_RULES[name]) for name in offered],
        "choice": _choice_of(room),
        "mode": room.mode,
        "level_title": LEVEL_TITLES[room.level],
        "mode_title": MODE_TITLES[room.mode],
        "mode_rules": MODE_RULES[room.mode],
    }


def refused(request: HttpRequest, room: Room, problem: str) -> dict[str, Any]:
    """The same, with what was typed and what is wrong with it."""
    typed = asdict(_choice_of(room)) | request.POST.dict()
    return {"choice": typed, "mode": request.POST.get("mode", room.mode), "problem": problem}


def _choice_of(room: Room) -> Choice:
    return (
        Choice(room.level, room.rows, room.cols, room.mine_count)
        if room.rows
        else Choice(room.level)
    )
