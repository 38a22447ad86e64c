"""A challenge as the board on `/` meets it."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext

from games.contests import Contest
from games.play.state import Play

from . import table
from .models import Challenge

__all__ = ["ChallengeContest"]


class ChallengeContest(Contest):
    def result(self, request: HttpRequest, play: Play) -> str:
        if not (challenge := Challenge.objects.filter(pk=play.seat.contest).first()):
            return ""
        rows = table.rows_of(challenge)
        own = next((row for row in rows if row.attempt.game == play.id), None)
        sender = next((row for row in rows if row.attempt.sent), None)
        # A merge takes the later of a player's two tries out of the table.
        verdict = table.verdict(own, sender) if own else gettext("Only your earlier try counts.")
        context = {"challenge": challenge, "verdict": verdict}
        return render_to_string("games/challenges/result.html", context)
