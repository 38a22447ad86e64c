"""Replaces the visitor's game, asking first where that would cost them something."""

from collections.abc import Mapping
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from clearfield.identity.sessions import session_of
from clearfield.web.http import is_htmx
from games.play.state import Play
from games.preferences import preferences_of

from . import answers, current_game, status

# These describe the old game's page, so a question does not post them back.
_PAGE_FIELDS = {
    "csrfmiddlewaretoken",
    "game",
    "rev",
    "mode",
    "moves",
    "tab",
    "seq",
    "stamps",
    "shape",
}


def switch_to(
    request: HttpRequest,
    play: Play,
    *,
    ask_if_playing: bool = False,
    fields: Mapping[str, str] | None = None,
) -> HttpResponse:
    """Start `play` and show it, or ask. The question posts `fields` back to the same address."""
    with session_of(request).locked():
        old = current_game.current(request)
        question = question_before_leaving(request, old, ask_if_playing)
        if not question:
            play.begun_by = _fingerprint(request)
            current_game.start(request, play)
    if question:
        return ask(request, old, question, fields)
    return answers.whole(request, play, spoken=status.announced(play))


def is_repeat(request: HttpRequest, play: Play) -> bool:
    """Whether this very request began the game, and was sent again because its answer was lost."""
    return "game" in request.POST and play.begun_by == _fingerprint(request)


def question_before_leaving(request: HttpRequest, old: Play, ask_if_playing: bool = False) -> str:
    """Empty where there is nothing to ask, or the request says yes for this very game."""
    if request.POST.get("give_up") == old.id:
        return ""
    if old.ranked_try:
        return gettext(old.rights.ask)
    if old.well_along and _page_is_stale(request, old):
        return gettext(status.ASK)
    # Script asks by itself, before it sends the form.
    form_asks = request.POST.get("ask") == "1" and not is_htmx(request)
    asks = (ask_if_playing and old.in_progress) or (form_asks and old.well_along)
    return gettext(status.ASK) if asks and preferences_of(request).confirm else ""


def ask(
    request: HttpRequest, old: Play, question: str, fields: Mapping[str, str] | None = None
) -> HttpResponse:
    sent = request.POST.items() if fields is None else fields.items()
    kept = {name: value for name, value in sent if name not in _PAGE_FIELDS}
    asked = {"question": question, "fields": list((kept | {"give_up": old.id}).items())}
    if is_htmx(request):
        # Script asks by itself, so this tab had not heard of the game: show it with the question.
        return answers.catch_up(request, still_playing(old), **asked)
    return render(request, "games/give_up.html", asked | {"play": old})


def still_playing(play: Play) -> str:
    """Names the game that starting another would end."""
    match play.rights.table if play.ranked_try else "":
        case "day":
            return gettext("You are still playing the daily board.")
        case "challenge":
            return gettext("You are still playing a challenge.")
        case "race" if not play.rights.shared:
            return gettext("You are still in a race.")
    return gettext("You are still playing this game.")


def _fingerprint(request: HttpRequest) -> str:
    """The same for a request and its resend, and different for the next press of the button."""
    sent = [request.path, *(request.POST.get(name, "") for name in ("game", "tab", "seq"))]
    return sha256(" ".join(sent).encode()).hexdigest()[:10]


def _page_is_stale(request: HttpRequest, play: Play) -> bool:
    """Whether the page that sent this showed another game, or an earlier position."""
    shown = request.POST.get("game", play.id) or (play.id if play.first else "")
    return shown != play.id or request.POST.get("rev", "") not in ("", str(play.rev))
