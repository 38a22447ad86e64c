"""A run's review, and playing on from one of its moments."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from clearfield.web.http import Refusal
from games.board import leaving
from games.forms import post_or_back_to
from games.models import Run
from games.play.state import Play
from games.replays import access
from games.replays.forms import step_asked
from games.replays.timeline import Timeline
from games.replays.views import private

from . import saved_reviews, words
from .cards import cards_of
from .findings import Findings
from .speed import advice, routes, showing
from .strip import strip_of

__all__ = ["review", "try_moment"]


@require_safe
@private
def review(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id, with_log=True)
    access.charge(request, run)
    findings = saved_reviews.findings_of(request, run)
    timeline = access.timeline_of(request, run)
    cards = cards_of(findings, timeline, step_asked(request.GET, timeline.last, 0))
    opening = words.opening(findings, run.outcome, raced=bool(run.rights.penalty))
    context = {
        "run": run,
        "opening": opening,
        "key": next((card for card in cards if card.moment is opening.about), None),
        "accuracy": findings.accuracy,
        "tally": words.tally(findings),
        "strip": strip_of(run, timeline, cards),
        "cards": cards,
        "turned": run.cols > max(run.rows, 9),
    }
    return render(request, "games/review/review.html", context | _speed(run, findings, timeline))


def _speed(run: Run, findings: Findings, timeline: Timeline) -> dict[str, Any]:
    if not (speed := findings.speed):
        return {}
    # In a race, a mine that was hit passes for a flag, and the wait after it for thinking.
    tip = None if run.rights.penalty else advice.best_tip(speed)
    return showing.moves(run, speed, routes.at_hand(run) if routes.has_route(run) else None) | {
        "tip": tip,
        "tip_first": tip and advice.comes_first(findings, timeline),
        "spells": showing.spells(speed),
        "savings": showing.cards(speed, timeline, tip.anchor if tip else ""),
    }


@post_or_back_to("games:review")
def try_moment(request: HttpRequest, run_id: str) -> HttpResponse:
    """Play on from the position after `move` moves."""
    run = access.open_run(request, run_id, with_log=True)
    access.charge(request, run)
    log, game = run.log(), run.board()
    log = log[: step_asked(request.POST, len(log), 0)]
    for move, _ in log:
        game = game.move(*move)
    if game.phase != "playing":
        raise Refusal(gettext("Choose a moment after the game’s first move and before its end."))
    opening = next(move.square for move, _ in log if move.kind == "open")
    play = Play.from_position(run.rules, game, run.no_guess, opening)
    return leaving.switch_to(request, play, ask_if_playing=True)
