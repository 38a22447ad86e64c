from contextlib import suppress
from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.identity import players
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import visitor_id
from clearfield.web.http import Refusal
from clearfield.words import formats
from games.board import answers, current_game, leaving
from games.forms import post_or_back_to
from games.play.kinds import Origin, sealed, unsealed_at
from games.play.state import Play
from games.scores.listing import listing
from games.scores.streaks import time_to_next_board
from games.scores.tables import DayTable

from . import boards, tries
from .boards import DAY


@require_safe
@never_cache
def daily(request: HttpRequest, day: str = "") -> HttpResponse:
    """A day's page. It never reads the day's board, so it cannot give any of it away."""
    today = boards.today()
    shown = _read_day(day) if day else today
    own = tries.tries_of(request)
    run, streaks = own.get(shown), tries.streaks(own, today)
    oldest = today - boards.RECENT_DAYS * DAY
    play = current_game.current(request)
    streak_then = tries.streaks(own, shown).played
    context = {
        "day": shown,
        "is_today": shown == today,
        "sealed": sealed(shown),
        "opens": unsealed_at(shown),
        "next_board": time_to_next_board(),
        "run": run,
        "resumable": _is_open_try(play, shown),
        "unfinished": play.day == shown and play.game.phase != "won",
        "overnight": shown == today
        and sealed(today - DAY)
        and _is_open_try(play, today - DAY)
        and unsealed_at(today - DAY),
        "spent": tries.spent(request, shown),
        "share": run and run.ended and tries.share_text(request, run, streak_then),
        "streaks": own and streaks,
        "listing": listing(request, DayTable(shown)),
        "today": today,
        "weeks": [[(each, own.get(each)) for each in week] for week in _weeks(oldest, today)],
        "oldest": oldest,
        "thread": "" if sealed(shown) else f"daily:{shown:%Y%m%d}",
        "earlier": boards.day_before(min(shown, oldest)),
    }
    return render(request, "games/daily/day.html", context)


@post_or_back_to("games:daily")
def start(request: HttpRequest) -> HttpResponse:
    if "resume" in request.POST:
        # The page may be from before midnight, and must not spend the new day's try.
        return redirect("games:home")
    board = boards.board_for(boards.today())
    # The player's lock puts their starts in a line, from any device, so only the first is a try.
    with session_of(request).locked() as session, players.locked(visitor_id(request)):
        play = current_game.current(request)
        if not _is_open_try(play, board.day):
            if tries.spent(request, board.day):
                messages.info(request, gettext("You have had your one try at today’s board."))
                return redirect("games:daily")
            if question := leaving.question_before_leaving(request, play, ask_if_playing=True):
                return leaving.ask(request, play, question)
            play = boards.begin(board, Origin.DAILY)
            current_game.start(request, play)
            session[tries.TRIED] = board.day.isoformat()
    return answers.whole(request, play)


@post_or_back_to("games:daily-day")
def play_past(request: HttpRequest, day: str) -> HttpResponse:
    past = _read_day(day)
    if sealed(past):
        opens = unsealed_at(past)
        why = gettext("This board is still a secret. You can play it from %(time)s UTC on %(day)s.")
        raise Refusal(why % {"time": f"{opens:%H:%M}", "day": formats.day(opens.date())}, 409)
    play = boards.begin(boards.board_for(past), Origin.PAST_DAILY)
    return leaving.switch_to(request, play, ask_if_playing=True)


def _weeks(first: date, last: date) -> list[list[date]]:
    """The whole weeks, from Monday, that hold these days."""
    monday = first - first.weekday() * DAY
    starts = range(0, (last - monday).days + 1, 7)
    return [[monday + (start + n) * DAY for n in range(7)] for start in starts]


def _is_open_try(play: Play, day: date) -> bool:
    return play.rights.table == "day" and play.day == day and play.in_progress


def _read_day(text: str) -> date:
    with suppress(ValueError):
        if boards.exists(day := date.fromisoformat(text)):
            return day
    raise Refusal(gettext("There is no daily board for that day."), 404)
