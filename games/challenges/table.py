"""A challenge's table, and how one of its rows did against the sender's."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext, ngettext, pgettext

from clearfield.words import formats
from games.models import Entry, Outcome, Profile, Run
from games.replays.access import LONG_LOG
from games.scores import names
from games.scores.tables import kind_title

from .models import Attempt, Challenge

__all__ = ["MOST", "Row", "dare", "rows_of", "summary", "verdict"]

MOST = 200  # players in one challenge; it is a game among friends


@dataclass(frozen=True)
class Row:
    attempt: Attempt
    name: str
    run: Run | None  # None where there is no result that can be compared
    profile: str = ""  # its public id, unless it is private
    untimed_win: bool = False  # the sender cleared the board, in a time that cannot be compared

    @property
    def done(self) -> Run | None:
        return self.run if self.run and self.run.ended else None

    @property
    def result(self) -> str:
        if self.untimed_win:
            return pgettext("a player’s result", "won, no time")
        if not self.run:
            return pgettext("a player’s result", "no time")
        if self.run.won:
            return gettext("%(time)s s") % {"time": formats.seconds(self.run.milliseconds)}
        if not self.run.ended:
            return pgettext("a player’s result", "playing")
        # Translators: %(percent)s is how much of the board was uncovered.
        lost = gettext("lost at %(percent)s")
        words = lost if self.run.outcome == Outcome.LOST else gettext("gave up at %(percent)s")
        return words % {"percent": formats.percent(self.run.percent_uncovered)}


def rows_of(challenge: Challenge) -> list[Row]:
    """Wins by time, a win with no time, losses by score, then the rest in the order of coming."""
    attempts = list(challenge.attempts.order_by("pk"))
    runs = Run.objects.brief().annotate(moves_kept=~Q(moves="") & Q(clicks__lte=LONG_LOG))
    found = runs.in_bulk([attempt.game for attempt in attempts])
    called = names.shown(attempt.player_id for attempt in attempts)
    public = Profile.objects.filter(player__in=called, private=False)
    profiles = dict(public.values_list("player", "public_id"))
    rows = [
        Row(
            each,
            called[each.player_id],
            _if_fair(each, found.get(each.game)),
            profiles.get(each.player_id, ""),
            _is_untimed_win(each, found.get(each.game)),
        )
        for each in attempts
    ]
    return sorted(rows, key=_order)


def summary(challenge: Challenge, sender: Row | None) -> str:
    if challenge.level == "custom":
        board = ngettext(
            "The board is %(rows)s × %(cols)s, with %(count)s mine.",
            "The board is %(rows)s × %(cols)s, with %(count)s mines.",
            challenge.mine_count,
        ) % {"rows": challenge.rows, "cols": challenge.cols, "count": challenge.mine_count}
    else:
        kind = kind_title(challenge.level, challenge.no_guess)
        board = gettext("The level is %(level)s.") % {"level": kind}
    if not (sender and sender.run and sender.run.won):
        return board
    time = formats.seconds(sender.run.milliseconds)
    return board + " " + gettext("The time to beat is %(time)s s.") % {"time": time}


def dare(challenge: Challenge, sender: Row | None) -> str:
    """What the page and its card say to someone who has not tried it."""
    won = sender and sender.run and sender.run.won
    question = gettext("Can you beat it?") if won else gettext("Can you clear it?")
    return f"{summary(challenge, sender)} {question}"


def verdict(own: Row, sender: Row | None) -> str:
    """Empty until the try has ended."""
    if own is sender or not (mine := own.done):
        return ""
    values = {"percent": formats.percent(mine.percent_uncovered)}
    if not sender or not (theirs := sender.done):
        if mine.won:
            return gettext("You cleared the board.")
        return gettext("You uncovered %(percent)s of the board.") % values
    gap = (mine.milliseconds // 10 - theirs.milliseconds // 10) * 10
    values |= {
        # Isolated, or a name that runs right to left would take the figure after it along.
        "name": f"\u2068{sender.name}\u2069",
        "gap": formats.seconds(abs(gap)),
        "time": formats.seconds(theirs.milliseconds),
        "their_percent": formats.percent(theirs.percent_uncovered),
    }
    return _comparison(mine.won, theirs.won, gap) % values


def _comparison(i_won: bool, they_won: bool, gap: int) -> str:
    if i_won and they_won:
        if not gap:
            return gettext("You and %(name)s took the same time.")
        if gap < 0:
            return gettext("You beat %(name)s by %(gap)s s.")
        return gettext("%(name)s was %(gap)s s faster.")
    if i_won:
        return gettext("You cleared the board, and %(name)s did not.")
    if they_won:
        return gettext("%(name)s cleared the board in %(time)s s.")
    return gettext(
        "You uncovered %(percent)s of the board, and %(name)s uncovered %(their_percent)s."
    )


def _order(row: Row) -> tuple[int, int]:
    if row.done:
        return 0 if row.done.won else 2, Entry.merit_of(row.done)
    return 1 if row.untimed_win else 3, 0


def _is_untimed_win(attempt: Attempt, run: Run | None) -> bool:
    own = run and run.player == attempt.player_id and not (run.hidden or run.banned)
    return bool(own and run and run.won and not _if_fair(attempt, run))


def _if_fair(attempt: Attempt, run: Run | None) -> Run | None:
    """A sender's result counts only if the run was their own, fresh and unassisted."""
    if not run or run.hidden or run.banned or run.mistimed or run.player != attempt.player_id:
        return None
    fresh = run.rights.table == "level" and not (run.assisted or run.paused)
    return run if fresh or not attempt.sent else None
