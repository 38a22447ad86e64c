"""The pictures that other sites show beside a link to the game, the daily board or a run."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, gettext, gettext_lazy
from django.views.decorators.http import require_safe

from clearfield.server import lanes
from clearfield.web import cards
from clearfield.web.addresses import address_hash
from clearfield.web.limits import Limit
from clearfield.words import formats
from games.engine import Game, random_mines
from games.models import DailyBoard, Run
from games.replays import access
from games.scores import names
from games.scores.tables import kind_title

__all__ = ["RUN_CARDS", "daily", "home", "run"]

RUN_CARDS = Limit(
    "run-card",
    120,
    600,
    "preview pictures",
    gettext_lazy("You have asked for too many preview pictures."),
)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    with cards.drawable_language():
        return cards.response(_home_card(get_language()))


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    """The same covered board for every day, so it can give nothing away."""
    with cards.drawable_language():
        return cards.response(_daily_card(get_language()))


@require_safe
@lanes.in_lane(lanes.LONG)
def run(request: HttpRequest, run_id: str) -> HttpResponse:
    shown = access.open_run(request, run_id)
    RUN_CARDS.take(address_hash(request))
    name = names.shown([shown.player])[shown.player]
    drawing = cards.board(_last_view(shown))
    with cards.drawable_language():
        response = cards.response(cards.png(_headline(shown), [_kind(shown), name], drawing))
    if shown.hidden:
        response["Cache-Control"] = "private, no-cache"
    return response


@cards.remembered
def _home_card(language: str) -> bytes:
    """`language` is the active one, as the cache's key."""
    game = Game.from_mines(9, 9, random_mines(9, 9, 10, (4, 4), Random(7))).open(4, 4)
    for square in game.grid.squares(game.mines & game.grid.spread(game.uncovered)):
        game = game.flag(*square)
    lines = [gettext("Play at once, and learn why a square is safe.")]
    return cards.png(gettext("Minesweeper"), lines, cards.board(game.view()))


@cards.remembered
def _daily_card(language: str) -> bytes:
    covered = ["#" * DailyBoard.LEVEL.cols] * DailyBoard.LEVEL.rows
    lines = [gettext("One try, the same for everyone."), gettext("You never have to guess.")]
    return cards.png(gettext("The daily board"), lines, cards.board(covered))


def _headline(run: Run) -> str:
    if run.won:
        return gettext("Cleared in %(time)s s") % {"time": formats.seconds(run.milliseconds)}
    return gettext("%(percent)s uncovered") % {"percent": formats.percent(run.percent_uncovered)}


def _kind(run: Run) -> str:
    return gettext("The daily board") if run.day else kind_title(run.level, run.no_guess, run.hard)


def _last_view(run: Run) -> list[str]:
    """Without replaying a long log: such a run, and every win, shows its layout solved."""
    game = run.board()
    if run.won or not run.moves or run.clicks > access.LONG_LOG:
        safe = game.grid.all & ~game.mines
        return Game(game.grid, game.mine_count, game.mines, safe, game.mines).view()
    for move, _time in run.log():
        game = game.move(*move)
    return game.view()
