"""A player's ranked tries, and whether today's is spent."""

from datetime import date

from django.http import HttpRequest

from clearfield.identity.visitors import known_visitor
from games.models import Origin, Run
from games.scores.sharing import share_text
from games.scores.streaks import TRIED, Streaks, streaks, tries_by

__all__ = ["TRIED", "Streaks", "share_text", "spent", "streaks", "tries_of"]


def tries_of(request: HttpRequest) -> dict[date, Run]:
    return tries_by(known_visitor(request))


def spent(request: HttpRequest, day: date) -> bool:
    runs = Run.objects.filter(player=known_visitor(request) or "", origin=Origin.DAILY, day=day)
    return request.session.get(TRIED) == day.isoformat() or runs.exists()
