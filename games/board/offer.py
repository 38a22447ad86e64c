"""When the result card offers to keep a player's games, and asks for their name."""

from typing import NamedTuple

from django.http import HttpRequest

from clearfield.hooks import accounts
from games.models import DisplayName, Outcome, Run
from games.scores import names
from games.scores.results import Standing

__all__ = ["Offer", "offer_for"]


class Offer(NamedTuple):
    keep: bool
    unnamed: str  # the generated name of a player who has chosen none


def offer_for(request: HttpRequest, standing: Standing | None, streak: int) -> Offer | None:
    """Only when there is something new to lose: a first win, a best time or a streak."""
    if not standing or standing.run.rights.table == "race":
        return None
    run = standing.run
    wins = Run.objects.filter(player=run.player, outcome=Outcome.WON).exclude(pk=run.pk)
    on_a_streak = run.rights.table == "day" and streak > 1
    if not (standing.personal_best or on_a_streak or (run.won and not wins.exists())):
        return None
    named = DisplayName.objects.filter(player=run.player).exists()
    offer = Offer(not accounts.signed_in(request), "" if named else names.generated(run.player))
    return offer if any(offer) else None
