"""Each day's board: drawn from the system's randomness when first wanted, then stored."""

from datetime import date, timedelta
from random import SystemRandom

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from clearfield.hooks import threads
from clearfield.words import formats
from games.engine import Game
from games.models import DailyBoard, Origin
from games.play.kinds import sealed
from games.play.machine_time import now_ms
from games.play.notation import Move, write_bits
from games.play.state import Play
from games.solver import no_guess_mines

DAY = timedelta(days=1)
# These are on offer even if nobody came on the day. Older days exist only if they were played.
RECENT_DAYS = 28


def today() -> date:
    return timezone.now().date()


def exists(day: date) -> bool:
    age = (today() - day).days
    return age >= 0 and (age <= RECENT_DAYS or DailyBoard.objects.filter(day=day).exists())


def thread_page(number: int) -> threads.Page | None:
    """The page of the thread `daily:YYYYMMDD`. Talk of a sealed board could give it away."""
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100)
    except (OverflowError, ValueError):
        return None
    if not exists(day):
        return None
    title = gettext("The daily board of %(day)s") % {"day": formats.day(day)}
    return threads.Page(title, reverse("games:daily-day", args=[day]), not sealed(day))


def day_before(day: date) -> date | None:
    if exists(day - DAY):
        return day - DAY
    older = DailyBoard.objects.filter(day__lt=day).order_by("-day")
    return older.values_list("day", flat=True).first()


def board_for(day: date) -> DailyBoard:
    """Call outside any lock. Of two boards drawn at once, both callers get the one stored first."""
    if found := DailyBoard.objects.filter(day=day).first():
        return found
    DailyBoard.objects.bulk_create([_draw(day)], ignore_conflicts=True)
    return DailyBoard.objects.get(day=day)


def begin(board: DailyBoard, origin: Origin) -> Play:
    """A game on the board, opened at its start square, with the clock running."""
    play = Play(board.LEVEL, board.board(), no_guess=True, origin=origin.value, day=board.day)
    play.take(Move("open", *board.start), now_ms())
    return play


def _draw(day: date) -> DailyBoard:
    level, rng = DailyBoard.LEVEL, SystemRandom()
    # Near the middle, where a phone shows the opening without scrolling.
    row, col = (rng.randrange(side // 4, side // 2) for side in (level.rows, level.cols))
    mines = no_guess_mines(level.rows, level.cols, level.mines, (row, col), rng)
    layout = write_bits(Game.from_mines(level.rows, level.cols, mines).mines)
    return DailyBoard(day=day, layout=layout, start_row=row, start_col=col)
