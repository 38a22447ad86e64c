"""A player's public page. It shows only what ranks, so nothing that a table would hide."""

from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.identity.visitors import known_visitor
from clearfield.server import lanes
from clearfield.web.http import Refusal
from games.engine import LEVELS
from games.models import Entry, Profile, Run
from games.play.kinds import RIGHTS
from games.puzzles.progress import puzzle_rating
from games.scores import names, streaks
from games.scores.places import Place, place_of
from games.scores.tables import ALL_TIME, LevelTable, why_unranked

__all__ = ["profile"]

RECENT = 10
_RANKING = [origin for origin, rights in RIGHTS.items() if rights.table in ("level", "day")]


@require_safe
@never_cache
@lanes.in_lane(lanes.SHORT)
def profile(request: HttpRequest, public_id: str) -> HttpResponse:
    found = get_object_or_404(Profile, public_id=public_id)
    player = found.player_id
    own = player == known_visitor(request)
    if found.private and not own:
        raise Refusal(gettext("This player keeps their profile private."), 404)
    context = {
        "profile": found,
        "own": own,
        "name": names.shown([player])[player],
        "bests": _bests(player),
        "streaks": streaks.streaks(streaks.tries_by(player), timezone.now().date()),
        "rating": puzzle_rating(player),
        "recent": _recent(player),
    }
    return render(request, "games/scores/profile.html", context)


def _bests(player: str) -> list[tuple[LevelTable, Entry, Place]]:
    found = Entry.objects.filter(player=player, table_key__in=[table.key for table in ALL_TIME])
    wins = {entry.table_key: entry for entry in found if entry.won}
    tables = [table for table in ALL_TIME if table.key in wins]
    return [(table, wins[table.key], place_of(wins[table.key])) for table in tables]


def _recent(player: str) -> list[Run]:
    runs = Run.objects.brief().filter(player=player, origin__in=_RANKING, level__in=LEVELS)
    latest = runs.filter(restart=False, assisted=False).order_by("-started")[: 10 * RECENT]
    return list(islice((run for run in latest if not why_unranked(run)), RECENT))
