"""A player's settings."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy, gettext_noop, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_stubs_ext import StrOrPromise

from clearfield.identity import players
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.words import formats
from games.board import current_game
from games.models import Preferences, Profile
from games.preferences import keep_look, preferences_of

__all__ = ["SettingsForm", "settings"]


SMALLEST_SQUARE, LARGEST_SQUARE = 12, 96  # pixels


def _one_of(
    label: StrOrPromise, choices: dict[Any, StrOrPromise], help_text: StrOrPromise = ""
) -> forms.Field:
    kind: Any = type(next(iter(choices)))
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=list(choices.items()),
        coerce=kind,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": gettext_lazy("Pick one of these choices.")},
    )


def _switch(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.Field:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _seconds(milliseconds: int) -> str:
    places = 2 if milliseconds % 100 else 1
    return gettext("%(time)s s") % {"time": formats.number(milliseconds / 1000, places)}


def _about_pixels() -> str:
    return gettext(
        "Type a whole number from %(smallest)s to %(largest)s. Leave it empty, and the board "
        "fits your screen."
    ) % {"smallest": SMALLEST_SQUARE, "largest": LARGEST_SQUARE}


class _PixelsField(forms.IntegerField):
    """Empty on the page where it is 0 in the database."""

    def prepare_value(self, value: Any) -> Any:
        return value or None

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value) or None


class SettingsForm(forms.Form):
    tap = _one_of(
        gettext_lazy("What a tap does"),
        {"open": gettext_lazy("Uncovers a square"), "flag": gettext_lazy("Places a flag")},
        gettext_lazy(
            "Press and hold a square to do the other thing. A game’s first tap always uncovers."
        ),
    )
    hold = _one_of(
        gettext_lazy("How long to press and hold"),
        {length: lazy(_seconds, str)(length) for length in (200, 350, 500, 750)},
    )
    click_chords = _switch(
        gettext_lazy("Chord with one tap or click"),
        gettext_lazy(
            "To chord, tap a number whose mines are all flagged. That uncovers the squares around "
            "it. With this off, use a double tap, the middle mouse button or both buttons."
        ),
    )
    auto_flag = _switch(
        gettext_lazy("Tap a number to flag the mines around it"),
        gettext_lazy("This works when all the covered squares around it must be mines."),
    )
    questions = _switch(
        gettext_lazy("Question marks"),
        gettext_lazy("Removing a flag leaves a “?” as a note. You can still uncover that square."),
    )
    confirm = _switch(
        gettext_lazy("Ask before giving up a game"),
        gettext_lazy("You are always asked before you give up the daily board."),
    )
    left_handed = _switch(gettext_lazy("Buttons for left-handed players"))
    theme = _one_of(
        gettext_lazy("Colours"),
        {
            "system": pgettext_lazy("colours", "Same as my device"),
            "light": pgettext_lazy("colours", "Light"),
            "dark": pgettext_lazy("colours", "Dark"),
        },
    )
    skin = _one_of(
        gettext_lazy("Board style"),
        {"modern": gettext_lazy("Green meadow"), "classic": gettext_lazy("Classic grey")},
    )
    square_pixels = _PixelsField(
        label=gettext_lazy("Size of a square, in pixels"),
        help_text=lazy(_about_pixels, str)(),
        min_value=SMALLEST_SQUARE,
        max_value=LARGEST_SQUARE,
        required=False,
        # A browser's own number field refuses digits such as １６ and ١٦.
        widget=forms.TextInput(
            {"inputmode": "numeric", "placeholder": gettext_lazy("Fit the screen")}
        ),
        error_messages=dict.fromkeys(
            ["invalid", "min_value", "max_value"], gettext_lazy("A square cannot have this size.")
        ),
    )
    sound = _switch(gettext_lazy("Sound"))
    vibrate = _switch(gettext_lazy("Vibration"), gettext_lazy("Not every phone can do this."))
    private = _switch(
        gettext_lazy("Keep my profile private"),
        gettext_lazy("Score tables show your name without a link to your profile."),
    )

    GROUPS = {
        gettext_noop("Moves"): ["tap", "hold", "click_chords", "auto_flag", "questions", "confirm"],
        gettext_noop("Look and sound"): [
            "theme",
            "skin",
            "square_pixels",
            "left_handed",
            "sound",
            "vibrate",
        ],
        gettext_noop("Privacy"): ["private"],
    }

    def clean_square_pixels(self) -> int | str:
        """Empty fits the screen. A form without the field leaves the size as it was."""
        return (self.cleaned_data["square_pixels"] or 0) if "square_pixels" in self.data else ""

    def groups(self) -> dict[str, list[forms.BoundField]]:
        return {
            gettext(title): [self[name] for name in names] for title, names in self.GROUPS.items()
        }


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    private = Profile.objects.filter(player=known_visitor(request) or "", private=True).exists()
    initial = forms.model_to_dict(preferences_of(request)) | {"private": private}
    if request.method != "POST":
        return _page(request, SettingsForm(initial=initial))
    form, back = SettingsForm(request.POST), "back" in request.POST
    if not form.is_valid():
        return _page(request, form, status=400)
    # Someone who only looked leaves no row.
    if back and all(value in ("", initial[name]) for name, value in form.cleaned_data.items()):
        return redirect("games:home")
    tap = preferences_of(request).tap
    chosen = _save(visitor_id(request), form.cleaned_data)
    request.preferences = chosen  # type: ignore[attr-defined]
    if chosen.tap != tap:
        with current_game.locked(request) as play:
            play.flag_mode = chosen.tap == "flag"
    messages.success(request, gettext("Your settings are saved."))
    return keep_look(request, redirect("games:home" if back else "games:settings"))


def _page(request: HttpRequest, form: SettingsForm, status: int = 200) -> HttpResponse:
    page = render(request, "games/scores/settings.html", {"form": form}, status=status)
    return keep_look(request, page)


def _save(player: str, values: dict[str, Any]) -> Preferences:
    """A choice that was not sent stays as it was."""
    chosen = {name: value for name, value in values.items() if value != "" and name != "private"}
    with players.locked(player):
        if values["private"]:
            Profile.of(player)
        Profile.objects.filter(player=player).update(private=values["private"])
        return Preferences.objects.update_or_create(player_id=player, defaults=chosen)[0]
