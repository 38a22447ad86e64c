"""A game as HTML. The elements that most moves change come from status.py and games.markup;
all others are in home.html, whose `whole` partial lists those that an answer may hold.
"""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, gettext

from clearfield.web.http import is_htmx
from clearfield.words import formats
from games import markup
from games.engine import Square
from games.play.moves import Turn
from games.play.state import Play

from . import stamps, status
from .advice import COST_TOLD
from .facts import Facts
from .forms import Choice, kind_of, square_size
from .notes import advice_notes, advice_text, odds_key, odds_notes

__all__ = ["FLOOD", "PAGE", "WHOLE", "ShownOdds", "changes", "context"]

PAGE = "games/home.html"
WHOLE = f"{PAGE}#whole"
FLOOD = 8  # uncovering more squares than this earns a ripple
# Only some views give these, and a template is slow to look for a name that is missing.
_UNSET = dict.fromkeys(["offline", "problem", "question", "cost_of", "fewer_mines"], "")


class ShownOdds(NamedTuple):
    chances: dict[Square, float]
    about: str
    held: list[str]  # the stamps that the page sent


def changes(
    turn: Turn, at: Square | None, *, name_game: bool, odds: ShownOdds | None = None
) -> str:
    """The few elements that a turn changed, for a game that goes on."""
    play, game, before = turn.play, turn.play.game, turn.before
    opened = game.uncovered ^ before.uncovered
    changed = opened | (game.flags ^ before.flags) | turn.touched
    notes, parts = advice_notes(play), []
    if odds:
        notes = odds_notes(play, odds.chances) | notes
        new = stamps.stamps_of(play, notes)
        changed |= stamps.outdated(play, notes, new, odds.held)
        key = {"about_odds": odds.about or odds_key(play, odds.chances), "can_help": True}
        parts += [stamps.field(new), render_to_string(f"{PAGE}#key", key)]
    flood = opened.bit_count() > FLOOD
    if at and flood:
        notes.setdefault(at, markup.Note("flood"))
    view = play.view() if flood else None
    squares = [
        (r, c, view[r][c] if view else play.shows(r, c), notes.get((r, c)))
        for r, c in game.grid.squares(changed)
    ]
    language = get_language() or ""
    parts += [markup.buttons(squares), status.element(play, language), status.rev(play)]
    parts.append(status.say(status.spoken(turn, language)))
    if opened:
        parts.append(status.score(play))
    if turn.banked:
        parts.append(status.marks(play))
    if turn.advice_ended:
        parts.append(render_to_string(f"{PAGE}#advice"))
    if name_game:
        parts.append(status.game_id(play.id))
    return "".join(parts)


def _has_squares(request: HttpRequest, play: Play) -> bool:
    """Whether script sent this from a board of the game's shape."""
    return is_htmx(request) and request.POST.get("shape") == f"{play.game.rows}x{play.game.cols}"


def context(request: HttpRequest, play: Play, facts: Facts, spoken: str = "") -> dict[str, Any]:
    game, rights, choice = play.game, play.rights, Choice.of(request)
    game_id = play.id if "game" in request.session else ""
    wrong = game.grid.squares(game.flags & ~game.mines) if game.hit and rights.public else []
    notes = {} if play.paused else odds_notes(play, facts.chances) | advice_notes(play)
    squares = markup.faces if _has_squares(request, play) else markup.grid
    elements = {
        "game_id_field": status.game_id(game_id),
        "rev_field": status.rev(play),
        "stamps_field": stamps.field(stamps.stamps_of(play, notes) if play.odds else []),
        "status": status.attributes(play),
        "status_element": status.element(play),
        "counter": status.counter(play),
        "clock": status.clock(play),
        "score": status.score(play),
        "marks": status.marks(play),
        "say": status.say(spoken),
    }
    return (
        _UNSET
        | {name: mark_safe(html) for name, html in elements.items()}
        | {
            "play": play,
            "rights": rights,
            "game_id": game_id,
            "grid": squares(play.view(), facts.contest_notes | notes),
            "finished": game.finished,
            "paused": play.paused,
            "can_pause": rights.pause and not game.finished,
            "can_help": rights.help and not game.finished,
            "can_retry": rights.public and game.finished,
            "can_go_back": rights.public and bool(game.hit),
            "can_play_on": bool(play.day and game.hit) and not rights.public,
            "ask_cost": play.can_rank and COST_TOLD not in request.session,
            "advised": bool(play.advice),
            "next_step": play.advice.next_step if play.advice else 0,
            "resumed": request.GET.get("resumed"),
            "advice": "" if play.paused else advice_text(play),
            "about_odds": facts.about_odds or odds_key(play, facts.chances),
            "note": " ".join(dict.fromkeys(map(str, messages.get_messages(request)))),
            "wrong_flags": [markup.place_words(*square) for square in wrong],
            "seconds": formats.seconds(play.timer.milliseconds) if game.finished else "",
            "about": gettext(rights.about) if rights.about else "",
            "kind": kind_of(play.no_guess, play.hard),
            "racing": rights.table == "race" and play.ranked_try,
            "ahead": facts.ahead,
            "offer": facts.offer,
            "contest_strip": facts.contest_strip,
            "company": facts.company,
            "contest_result": facts.contest_result,
            # With no script, the page reloads itself after this many seconds.
            "reload_in": min(-(-play.wait_left() // 1000), 10 if game.laid else 3)
            or facts.company.reload_in,
            "standing": facts.standing,
            "share_text": facts.share,
            "daily": facts.daily,
            "daily_card": game.finished and bool(play.day) and not rights.public,
            "preferences": facts.preferences,
            # Play again sends this level, so a board from elsewhere leaves it as last chosen.
            "level": play.level.name if rights.table == "level" else choice.level,
            "choice": choice,
            "chosen_kind": kind_of(choice.no_guess, choice.hard and choice.level != "beginner"),
            "size": square_size(request),
        }
    )
