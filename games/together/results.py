"""The end of a shared board: each player's share, and a run in each one's history."""

from copy import copy

from django.db import transaction
from django.template.loader import render_to_string

from clearfield.models import Player
from games import rounding, runs
from games.models import Run
from games.play.kinds import Origin
from games.play.machine_time import now_ms
from games.play.notation import Move
from games.play.seat import Seat
from games.play.state import Play
from games.races.models import Racer

from . import answers, people, rows
from .models import SharedBoard
from .rules import MINE, NOBODY, POINT, Board, Teammate

__all__: list[str] = []


def record(race_id: str) -> None:
    """Write the runs of a round that is over. Harmless to repeat.

    Call it outside any lock: it takes each player's in turn, and those come before a board's.
    """
    waiting = SharedBoard.objects.filter(pk=race_id, recorded=False)
    if not (row := waiting.select_related("race").first()):
        return
    board = rows.load(row.state)
    won = board.common.game.finished
    if not won and row.race.closes > now_ms():
        return
    game = _whole_game(race_id, board)
    # Whoever made a move, or was there at the win.
    seats = Racer.objects.filter(race=race_id)
    players = [each for each in seats if each.pk in board.team or (won and not each.left)]
    written = [_write_run(game, each) for each in players]
    if all(written):
        waiting.update(recorded=True)


def record_all() -> None:
    """A chore, for boards that nobody finished."""
    over = SharedBoard.objects.filter(recorded=False, race__closes__lte=now_ms())
    for race_id in list(over.values_list("pk", flat=True)):
        record(race_id)


def draw(race_id: str, *, on_card: bool = False) -> str:
    board, team = rows.board_of(race_id), people.at(race_id)
    total = sum(each.uncovered for each in board.team.values())
    shares = [
        (person, part, rounding.percent(part.uncovered, total) if total else 0)
        for person in team
        if (part := board.team.get(person.seat, Teammate())).mark or not person.left
    ]
    kept = Run.objects.filter(pk__in=[each.game for each in team], hidden=False)
    context = {
        "shares": shares,
        "on_card": on_card,
        "mines_hit": answers.mines_hit(board),
        "replay": None if on_card else kept.values_list("pk", flat=True).first(),
    }
    return render_to_string("games/together/shares.html", context)


def _whole_game(race_id: str, board: Board) -> Play:
    """With its log as a run keeps it, where a mine that was hit is a flag."""
    game = copy(board.common)
    game.origin, game.seat = Origin.TOGETHER.value, Seat(race_id)
    log = rows.steps(race_id, 0, game.rev) if game.replayable else []
    is_whole = bool(log) and log[0].seat == NOBODY  # it still begins with the opening
    game.recent = "".join(
        f"{Move('flag' if step.kind == MINE else step.kind, *step.square)}@{step.milliseconds} "
        for step in (log if is_whole else [])
        if step.kind != POINT
    )
    return game


@transaction.atomic
def _write_run(game: Play, racer: Racer) -> bool:
    """False if the seat has just changed hands, as in a merge."""
    # Not `players.lock`, which would bring back a player who has just deleted their data.
    Player.objects.select_for_update().filter(pk=racer.player_id).first()
    if not Racer.objects.filter(pk=racer.pk, player=racer.player_id).exists():
        return False
    if not Run.objects.filter(pk=racer.game).exists():
        own = copy(game)
        own.id = racer.game
        runs.bank(own, racer.player_id, giving_up=True)
    return True
