"""A player's settings."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from clearfield.identity import players
from clearfield.identity.visitors import known_visitor, visitor_id
from games.board import current_game
from games.models import Preferences, Profile
from games.preferences import keep_look, preferences_of

__all__ = ["SettingsForm", "settings"]


def _one_of(label: str, choices: dict[Any, str], help_text: str = "") -> forms.Field:
    kind: Any = type(next(iter(choices)))
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=list(choices.items()),
        coerce=kind,
        required=False,
        widget=forms.RadioSelect,
    )


def _switch(label: str, help_text: str = "") -> forms.Field:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class SettingsForm(forms.Form):
    tap = _one_of(
        "A tap",
        {"open": "Uncovers", "flag": "Flags"},
        "If a tap flags, hold a square to uncover it. A game’s first tap always uncovers.",
    )
    hold = _one_of("A long press takes", {200: "0.2 s", 350: "0.35 s", 500: "0.5 s", 750: "0.75 s"})
    click_chords = _switch(
        "A single tap or click chords",
        "When off, it takes a double tap, the middle button or both buttons.",
    )
    auto_flag = _switch(
        "Tap a number to flag around it", "When all its covered neighbours must be mines."
    )
    questions = _switch(
        "Question marks", "Lifting a flag leaves a “?”. It is only a note, and locks nothing."
    )
    confirm = _switch("Ask before giving up a game", "A daily try always asks.")
    left_handed = _switch("Left-handed controls")
    theme = _one_of("Colours", {"system": "System", "light": "Light", "dark": "Dark"})
    skin = _one_of("Skin", {"modern": "Meadow", "classic": "Classic grey"})
    sound = _switch("Sound")
    vibrate = _switch("Vibration", "On phones that can.")
    private = _switch(
        "Keep my profile private", "Your name stays in the tables, and leads nowhere."
    )

    GROUPS = {
        "Moves": ["tap", "hold", "click_chords", "auto_flag", "questions", "confirm"],
        "Look and feel": ["theme", "skin", "left_handed", "sound", "vibrate"],
        "Privacy": ["private"],
    }

    def groups(self) -> dict[str, list[forms.BoundField]]:
        return {title: [self[name] for name in names] for title, names in self.GROUPS.items()}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        private = Profile.objects.filter(player=known_visitor(request) or "", private=True).exists()
        initial = forms.model_to_dict(preferences_of(request)) | {"private": private}
        return _page(request, SettingsForm(initial=initial))
    form = SettingsForm(request.POST)
    if not form.is_valid():
        return _page(request, form, status=400)
    tap = preferences_of(request).tap
    chosen = _save(visitor_id(request), form.cleaned_data)
    request.preferences = chosen  # type: ignore[attr-defined]
    if chosen.tap != tap:
        with current_game.locked(request) as play:
            play.flag_mode = chosen.tap == "flag"
    messages.success(request, "Your settings are saved.")
    return keep_look(request, redirect("games:settings"))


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
