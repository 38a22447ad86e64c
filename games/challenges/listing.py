"""The challenges that a player has sent or tried, and those that a browser has."""

from typing import NamedTuple

from django.db.models import Count
from django.http import HttpRequest

from games.models.runs import LEVEL_TITLES
from games.scores import names

from .models import Attempt, Challenge

__all__: list[str] = []

LISTED = 30
# The session keeps these when its player's data is deleted, so that doing so gives no second try.
TRIED = "challenges_tried"
TRIED_KEPT = 50


class Listed(NamedTuple):
    challenge: Challenge
    level: str
    sender: str  # empty for one's own, or if the sender has gone
    sent: bool
    tries: int


def challenges_of(player: str) -> list[Listed]:
    own = Attempt.objects.filter(player=player).select_related("challenge").order_by("-pk")
    attempts = list(own[:LISTED])
    everyone = Attempt.objects.filter(challenge__in=[each.challenge_id for each in attempts])
    senders = dict(everyone.filter(sent=True).values_list("challenge", "player"))
    tries = dict(everyone.filter(sent=False).values_list("challenge").annotate(Count("pk")))
    called = names.shown(senders.values())
    return [
        Listed(
            each.challenge,
            str(LEVEL_TITLES[each.challenge.level]),
            "" if each.sent else called.get(senders.get(each.challenge_id, ""), ""),
            each.sent,
            tries.get(each.challenge_id, 0),
        )
        for each in attempts
    ]


def note_tried(request: HttpRequest, challenge: Challenge) -> None:
    if not was_tried(request, challenge):
        request.session[TRIED] = [*request.session.get(TRIED, []), challenge.id][-TRIED_KEPT:]


def was_tried(request: HttpRequest, challenge: Challenge) -> bool:
    return challenge.id in request.session.get(TRIED, [])
