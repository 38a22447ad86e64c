"""The elements that most moves change. The page and each move's answer draw them from here.

They are strings, not templates, because every move pays for them.
"""

from django.utils.html import escape

from games.engine import tenths
from games.markup import place, state_name
from games.play import kinds
from games.play.moves import Turn
from games.play.state import Play

ASK_DAILY = kinds.ASK_DAILY
ASK = "Give up this game? Its score is kept."


def attributes(play: Play) -> str:
    more = " data-paused" if play.paused else ""
    if wait := play.wait_left():
        more += f' data-wait="{wait}"'
    if play.ranked_try:
        more += f' data-try data-ask="{play.rights.ask}"'
    elif play.well_along:
        more += f' data-ask="{ASK}"'
    return (
        f'id="status" data-phase="{play.game.phase}" data-score="{play.score.total}" '
        f'data-banked="{play.banked}" data-ms="{play.clock()}"{more}'
    )


def element(play: Play) -> str:
    """`#status` for an answer. Script leaves alone the content of an element that comes empty."""
    return f"<div {attributes(play)}></div>"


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
    label = f"{play.banked} points banked, {filled} of 10 tenths"
    return f'<span id="marks" role="img" aria-label="{label}" title="{label}">{ticks}</span>'


def announced(play: Play) -> str:
    """What a screen reader hears of a new game; the cursor may not have moved."""
    level = play.level
    return f"New game: {level.rows} rows, {level.cols} columns, {level.mines} mines."


def spoken(turn: Turn) -> str:
    """What a screen reader hears of a turn."""
    play, game = turn.play, turn.play.game
    if game.finished:
        ending = "You won" if game.phase == "won" else "You hit a mine"
        why = f" {play.advice.text}" if play.advice else ""
        return escape(f"{ending}. Score {play.score.total}.{why} Press N to play again.")
    if turn.penalised:
        return "You hit a mine. It is flagged now, and you wait ten seconds."
    if not turn.moves:
        return ""
    move = turn.moves[-1]
    words = f"{place(*move.square)}: {state_name(play.shows(*move.square))}."
    opened = game.uncovered_count - turn.before.uncovered_count
    if opened > 1 or (opened and move.kind == "chord"):
        words += f" {opened} uncovered."
    elif move.kind in ("flag", "unflag"):
        words += f" {game.mines_left} left."
    elif not opened:
        words += " Nothing uncovered."
    return words + (f" {play.banked} banked." if turn.banked else "")
