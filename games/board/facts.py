"""Looks up all that a whole board is drawn with, so that drawing asks no solver and no table."""

from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest

from games import contests
from games.contests import Company, contest_for
from games.engine import Square
from games.markup import Note
from games.models import Preferences, Run
from games.play import ahead
from games.play.state import Play
from games.preferences import preferences_of
from games.scores import streaks
from games.scores.results import Standing, standing_of
from games.scores.sharing import share_text

from . import advice
from .offer import Offer, offer_for

__all__ = ["Facts", "look_up"]


@dataclass(frozen=True)
class Facts:
    chances: dict[Square, float]
    about_odds: str
    ahead: str
    standing: Standing | None  # of a finished game, unless its run has been deleted
    share: str  # of a finished daily try
    daily: streaks.Today
    preferences: Preferences
    offer: Offer | None
    contest_strip: str
    contest_result: str
    contest_notes: dict[Square, Note] = field(default_factory=dict)
    company: Company = field(default=Company(), kw_only=True)


def look_up(request: HttpRequest, play: Play) -> Facts:
    """Call outside the lock: odds run the solver and spend a rate limit."""
    wants_odds = play.odds and not play.game.finished and not play.paused
    chances, about_odds = advice.odds(request, play) if wants_odds else ({}, "")
    daily = streaks.today_for(request)
    run, contest = _finished_run(play), contest_for(play.origin)
    standing = standing_of(run) if run else None
    sends_ahead = settings.SEND_AHEAD and not (play.paused or play.wait_left())
    return Facts(
        chances,
        about_odds,
        ahead.everything(play.game, play.proved, further=True) if sends_ahead else "",
        standing,
        share_text(request, run, daily.streak) if run and run.rights.table == "day" else "",
        daily,
        preferences_of(request),
        offer_for(request, standing, daily.streak),
        contest.strip(play),
        contest.result(request, play) if play.game.finished else "",
        contest.notes(play),
        company=contests.host.company(request, play),
    )


def _finished_run(play: Play) -> Run | None:
    if not play.game.finished:
        return None
    return Run.objects.brief().filter(pk=play.id, ended__isnull=False).first()
