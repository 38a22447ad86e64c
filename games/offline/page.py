"""The offline page. A browser keeps it, so it is rendered without the request."""

from dataclasses import asdict

from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext

from games import markup
from games.board import status
from games.board.forms import Choice
from games.engine import LEVELS
from games.models import Preferences
from games.play.state import Play

__all__: list[str] = []

# What its stylesheets load.
PICTURES = [f"games/board/{name}.svg" for name in ("flag", "flower", "mine")]


def render() -> str:
    """With a Beginner board, which script replaces."""
    play = Play.fresh()
    elements = {
        "game_id_field": status.game_id(""),
        "status": f"{status.attributes(play)} data-offline-game",
        "counter": status.counter(play),
        "clock": status.clock(play),
        "score": status.score(play),
        "marks": f'<span id="marks">{"<i></i>" * 10}</span>',
    }
    context = {name: mark_safe(html) for name, html in elements.items()} | {
        "offline": True,
        "grid": markup.grid(play.view()),
        "can_pause": True,
        "paused": False,
        "preferences": Preferences(),
        "level": play.level.name,
        "choice": Choice(),
        "chosen_kind": "classic",
        "size": "medium",
        "endings": ["won", "lost"],
        "data": {
            "levels": {name: asdict(level) for name, level in LEVELS.items()},
            "words": _words(),
        },
    }
    return render_to_string("games/offline/page.html", context)


def _words() -> dict[str, str]:
    """The server's own sentences, so that every page's scripts need not carry them."""
    return {
        "ask": gettext(status.ASK),
        "board": gettext("Board. Rows: %(rows)s. Columns: %(columns)s."),
        "begun": gettext("New game. Rows: %(rows)s. Columns: %(columns)s. Mines: %(mines)s."),
        "paused": gettext("Paused."),
        "won": gettext("You won."),
        "lost": gettext("You hit a mine."),
        "again": gettext("Press N to play again."),
    }
