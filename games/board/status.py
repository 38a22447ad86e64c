"""The elements that most moves change. The page and each move's answer draw them from here.

They are strings, not templates, because every move pays for them. For the same reason their words
are cached: each cache takes the active language only so that it is part of the key.
"""

from functools import lru_cache

from django.utils.html import escape
from django.utils.translation import get_language, gettext, gettext_noop, ngettext

from games.engine import tenths
from games.markup import place, state_name
from games.play import kinds
from games.play.moves import Turn
from games.play.state import Play

from .notes import advice_words

ASK_DAILY = kinds.ASK_DAILY
ASK = gettext_noop("Give up this game? You keep the points that you have.")
_NOTHING = gettext_noop("Nothing uncovered.")


def attributes(play: Play, language: str = "") -> str:
    """A caller that already knows the active language passes it, to save looking it up again."""
    game, more = play.game, " data-paused" if play.paused else ""
    if wait := play.wait_left():
        more += f' data-wait="{wait}"'
    if play.ranked_try:
        more += f' data-try data-ask="{_html(language or get_language(), play.rights.ask)}"'
    elif play.well_along:
        more += f' data-ask="{_html(language or get_language(), ASK)}"'
    phase = game.phase
    return (
        f'id="status" data-phase="{phase}" data-score="{play.score.total}" '
        f'data-banked="{play.banked}" data-ms="{play.clock()}" '
        f'data-mines-left="{0 if phase == "won" else game.mines_left}"{more}'
    )


def element(play: Play, language: str = "") -> str:
    """`#status` for an answer. Script leaves alone the content of an element that comes empty."""
    return f"<div {attributes(play, language)}></div>"


def game_id(shown: str) -> str:
    return f'<input type="hidden" id="game-id" name="game" value="{shown}">'


def rev(play: Play) -> str:
    return f'<input type="hidden" id="rev" name="rev" value="{play.rev}">'


def say(html: str) -> str:
    """The page keeps this inside a live region."""
    return f'<p id="say">{html or " "}</p>'


def counter(play: Play) -> str:
    left = 0 if play.game.phase == "won" else play.game.mines_left
    return f'<b id="left" data-mines="{play.level.mines}">{left}</b>'


def clock(play: Play) -> str:
    return f'<b id="clock">{play.clock() // 1000}</b>'


def score(play: Play) -> str:
    return f'<b id="score">{play.score.total}</b>'


def marks(play: Play) -> str:
    filled = tenths(play.game)
    ticks = '<i class="full"></i>' * filled + "<i></i>" * (10 - filled)
    saved = ngettext("%(count)s point is saved.", "%(count)s points are saved.", play.banked)
    label = escape(saved % {"count": play.banked})
    return f'<span id="marks" role="img" aria-label="{label}" title="{label}">{ticks}</span>'


def announced(play: Play) -> str:
    """What a screen reader hears of a new game; the cursor may not have moved."""
    size = {"rows": play.level.rows, "columns": play.level.cols, "mines": play.level.mines}
    words = gettext("New game. Rows: %(rows)s. Columns: %(columns)s. Mines: %(mines)s.")
    return escape(words % size)


def spoken(turn: Turn, language: str = "") -> str:
    """What a screen reader hears of a turn: the square's value, its place, and what changed."""
    play, game = turn.play, turn.play.game
    if game.finished:
        return escape(_ending(play))
    if turn.penalised:
        return escape(gettext("You hit a mine. It is flagged now. Wait ten seconds."))
    if not turn.moves:
        return ""
    move, language = turn.moves[-1], language or get_language() or ""
    square = _square(language, play.shows(*move.square))
    words = square.replace("%(place)s", _place(language, *move.square))
    opened = game.uncovered_count - turn.before.uncovered_count
    if opened > 1 or (opened and move.kind == "chord"):
        return f"{words} {_uncovered(language, opened)}"
    if move.kind in ("flag", "unflag"):
        return f"{words} {_mines_left(language, game.mines_left)}"
    return words if opened else f"{words} {_html(language, _NOTHING)}"


def _ending(play: Play) -> str:
    won, points = play.game.phase == "won", play.score.total
    sentences = [
        gettext("You won.") if won else gettext("You hit a mine."),
        ngettext("You have %(count)s point.", "You have %(count)s points.", points)
        % {"count": points},
        advice_words(play),
        gettext("Press N to play again."),
    ]
    return " ".join(filter(None, sentences))


@lru_cache(maxsize=256)
def _html(language: str, sentence: str) -> str:
    return escape(gettext(sentence))


@lru_cache(maxsize=256)
def _square(language: str, shows: str) -> str:
    """With its place still to fill in."""
    # Translators: said after a move, such as "2, row 3, column 4." Keep the value first.
    words = gettext("%(value)s, %(place)s.")
    return escape(words.replace("%(value)s", state_name(shows)))


@lru_cache(maxsize=4096)
def _place(language: str, row: int, col: int) -> str:
    return escape(place(row, col))


@lru_cache(maxsize=1024)
def _uncovered(language: str, count: int) -> str:
    words = ngettext("%(count)s square uncovered.", "%(count)s squares uncovered.", count)
    return escape(words % {"count": count})


@lru_cache(maxsize=1024)
def _mines_left(language: str, count: int) -> str:
    words = ngettext("%(count)s mine left.", "%(count)s mines left.", abs(count))
    return escape(words % {"count": count})
