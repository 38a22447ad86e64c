"""A run's review, and playing on from one of its moments."""

from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from clearfield.web.http import Refusal
from games.board import leaving
from games.forms import post_or_back_to
from games.play.state import Play
from games.replays import access
from games.replays.forms import step_asked
from games.replays.views import private
from games.scores.figures import seconds

from . import saved_reviews, words
from .cards import cards_of
from .findings import FORCED, NEEDLESS, PROVABLE, UNJUDGED, Findings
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
        "tally": _tally(findings),
        "strip": strip_of(run, timeline, cards),
        "seconds": seconds(run.milliseconds),
        "cards": cards,
        "turned": run.cols > max(run.rows, 9),
    }
    return render(request, "games/review/review.html", context)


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
        raise Refusal("Choose a moment after the game’s first uncover and before its end.")
    opening = next(move.square for move, _ in log if move.kind == "open")
    play = Play.from_position(run.rules, game, run.no_guess, opening)
    return leaving.switch_to(request, play, ask_if_playing=True)


def _tally(findings: Findings) -> list[tuple[str, int, str]]:
    """Each row's tone, count and name."""
    kinds = Counter("sound" if moment.sound else moment.kind for moment in findings.verdicts)
    rows = [
        ("certain", findings.certain, "certain move", "certain moves"),
        ("good", kinds["sound"], "good guess", "good guesses"),
        ("risky", kinds[FORCED], "weak guess", "weak guesses"),
        ("risky", kinds[NEEDLESS], "needless guess", "needless guesses"),
        ("bad", kinds[PROVABLE], "provable mine", "provable mines"),
        ("bad", findings.wrong_flags, "wrong flag", "wrong flags"),
        ("plain", kinds[UNJUDGED], "move not judged", "moves not judged"),
    ]
    return [(tone, count, one if count == 1 else many) for tone, count, one, many in rows if count]
