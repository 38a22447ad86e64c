"""Replaces the visitor's game, asking first where that would cost them something."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from clearfield.http import is_htmx
from clearfield.sessions import session_of

from . import answers, status, store
from .play import Play


def switch_to(
    request: HttpRequest,
    play: Play,
    *,
    ask_if_playing: bool = False,
    fields: Mapping[str, str] | None = None,
) -> HttpResponse:
    """Start `play` and show it, or ask. The question posts `fields` back to the same address."""
    with session_of(request).locked():
        old = store.current(request)
        question = question_before_leaving(request, old, ask_if_playing)
        if not question:
            store.start(request, play)
    if question:
        return ask(request, old, question, fields)
    return answers.whole(request, play, spoken=status.announced(play))


def question_before_leaving(request: HttpRequest, old: Play, ask_if_playing: bool = False) -> str:
    """Empty where there is nothing to ask, or the request says yes for this very game."""
    if request.POST.get("give_up") == old.id:
        return ""
    if old.ranked_try:
        return status.ASK_DAILY
    return status.ASK if ask_if_playing and old.in_progress else ""


def ask(
    request: HttpRequest, old: Play, question: str, fields: Mapping[str, str] | None = None
) -> HttpResponse:
    if is_htmx(request):
        # Script asks by itself, so this tab had not heard of the game: show it.
        return answers.catch_up(request, "Your daily try is still open in this browser.")
    kept = dict(request.POST.items() if fields is None else fields.items())
    kept.pop("csrfmiddlewaretoken", None)
    context = {
        "question": question,
        "play": old,
        "fields": list((kept | {"give_up": old.id}).items()),
    }
    return render(request, "games/give_up.html", context)
