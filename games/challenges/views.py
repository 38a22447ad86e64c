from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clearfield.identity import players
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.server import lanes
from clearfield.web import budgets, cards
from clearfield.web.addresses import address_hash
from clearfield.web.limits import Limit
from games.board import current_game, introducing, leaving
from games.forms import post_or_back_to
from games.models import Ban, Run
from games.play.kinds import Origin
from games.play.seat import Seat
from games.play.state import Play
from games.replays import access

from . import chart, listing, table
from .models import Attempt, Challenge
from .table import Row

__all__ = ["NEW_CHALLENGES", "card", "challenge_page", "make", "start"]

NEW_CHALLENGES = Limit(
    "challenge", 100, 600, "new challenges", gettext_lazy("You have made too many challenges.")
)
CARDS = Limit(
    "challenge-card",
    120,
    600,
    "preview pictures",
    gettext_lazy("You have asked for too many preview pictures."),
)


class CompareForm(forms.Form):
    against = forms.IntegerField(required=False)


@require_POST
def make(request: HttpRequest, run_id: str) -> HttpResponse:
    """One player makes one challenge of a run, however often they press."""
    run = access.open_run(request, run_id)
    with session_of(request).locked(), players.locked(player := visitor_id(request)):
        if made := Attempt.objects.filter(player=player, game=run.id, sent=True).first():
            return redirect(made.challenge)
        NEW_CHALLENGES.take(player)
        budgets.GAMES.spend(request)
        challenge = _challenge_of(run)
        challenge.attempts.create(player_id=player, game=run.id, sent=True)
        listing.note_tried(request, challenge)
    return redirect(challenge)


@require_safe
@never_cache
def challenge_page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge, viewer = get_object_or_404(Challenge, pk=challenge_id), known_visitor(request)
    rows, play = table.rows_of(challenge), current_game.current(request)
    own = next((row for row in rows if row.attempt.player_id == viewer), None)
    banned = Ban.objects.filter(player__in=[row.attempt.player_id for row in rows])
    hidden = set(banned.values_list("player", flat=True)) - {viewer}
    rows = [row for row in rows if row.attempt.player_id not in hidden]
    sender = next((row for row in rows if row.attempt.sent), None)
    playing = play.seat.contest == challenge.id and not play.game.finished
    # Until the viewer's try has ended, nothing here may lead to the board.
    seen = own is not None and (own.attempt.sent or _has_ended(own.attempt))
    context = {
        "challenge": challenge,
        "rows": rows,
        "own": own,
        "sender": sender,
        "seen": seen,
        "dare": table.dare(challenge, sender),
        "summary": table.summary(challenge, sender),
        "verdict": table.verdict(own, sender) if own else "",
        "resumable": playing,
        "asks_name": not playing and introducing.asks_name(request),
        "refusal": _why_not(request, challenge, viewer or ""),
        "untimed": any(not row.run for row in rows),
    }
    if not playing and introducing.is_at_stake(play):
        context |= introducing.giving_up(request, play)
    if own and seen:
        context |= _comparison(request, rows, own, sender)
    return render(request, "games/challenges/challenge.html", context)


@post_or_back_to("games:challenge")
def start(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge, name = get_object_or_404(Challenge, pk=challenge_id), introducing.typed_name(request)
    with session_of(request).locked(), players.locked(player := visitor_id(request)):
        old = current_game.current(request)
        if old.seat.contest == challenge.id and not old.game.finished:
            return redirect("games:home")
        if why := _why_not(request, challenge, player):
            messages.info(request, why)
            return redirect(challenge)
        if question := introducing.question_before_joining(request, old):
            return leaving.ask(request, old, question)
        play = Play.again(challenge.rules, challenge.board(), challenge.no_guess, challenge.opening)
        play.origin, play.seat = Origin.CHALLENGE.value, Seat(challenge.id)
        current_game.start(request, play)
        introducing.keep_name(player, name)
        challenge.attempts.update_or_create(player_id=player, defaults={"game": play.id})
        listing.note_tried(request, challenge)
    return redirect("games:home")


@require_safe
@lanes.in_lane(lanes.LONG)
def card(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """The board is drawn covered."""
    challenge = get_object_or_404(Challenge, pk=challenge_id)
    CARDS.take(address_hash(request))
    sender = next((row for row in table.rows_of(challenge) if row.attempt.sent), None)
    covered = cards.board(["#" * challenge.cols] * challenge.rows)
    with cards.drawable_language():
        title = gettext("%(name)s challenges you") % {"name": sender.name} if sender else ""
        lines = [table.summary(challenge, sender)]
        return cards.response(cards.png(title, lines, covered, otherwise=gettext("A challenge")))


def _challenge_of(run: Run) -> Challenge:
    opening = run.opening()
    # An imported board's first uncover may have ended its game, and so opens nothing.
    if opening and run.board().open(*opening).finished:
        opening = None
    return Challenge.objects.create(
        level=run.level,
        rows=run.rows,
        cols=run.cols,
        mine_count=run.mine_count,
        no_guess=run.no_guess and bool(run.moves),
        layout=run.layout,
        first_square="{},{}".format(*opening) if opening else "",
    )


def _why_not(request: HttpRequest, challenge: Challenge, player: str) -> str:
    if attempt := challenge.attempts.filter(player=player).first():
        if attempt.sent:
            return gettext("This is your own challenge. Send its link to a friend.")
        if _is_unspent(challenge, attempt):
            return ""
    if attempt or listing.was_tried(request, challenge):
        return gettext("You have had your one try at this board.")
    return gettext("This challenge is full.") if challenge.attempts.count() >= table.MOST else ""


def _is_unspent(challenge: Challenge, attempt: Attempt) -> bool:
    """A board with no opening shows nothing until its first move."""
    return not (attempt.sent or challenge.opening or Run.objects.filter(pk=attempt.game).exists())


def _has_ended(attempt: Attempt) -> bool:
    return Run.objects.filter(pk=attempt.game, ended__isnull=False).exists()


def _comparison(
    request: HttpRequest, rows: list[Row], own: Row, sender: Row | None
) -> dict[str, object]:
    """The viewer's game beside the one asked for, or else the sender's, or else the best."""
    form = CompareForm(request.GET)
    asked = form.cleaned_data["against"] if form.is_valid() else None
    charted = [row for row in rows if row.done and getattr(row.done, "moves_kept", False)]
    charted.sort(key=lambda row: (row is not own, row.attempt.pk != asked, row is not sender))
    if len(charted) < 2:
        return {}
    base, rival = charted[:2]
    runs = Run.objects.in_bulk([base.attempt.game, rival.attempt.game])
    if len(runs) < 2:
        return {}
    drawn = chart.compare(runs[base.attempt.game], runs[rival.attempt.game])
    return {"base": base, "rival": rival, "chart": drawn}
