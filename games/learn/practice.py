"""The practice board: one component for the tips, the patterns and the article's figure.

Without script a move comes back as a redirect, with each board's state in the page's query.
"""

from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from clearfield.hooks import figures
from clearfield.web.http import Refusal
from clearfield.words import formats
from games import coach, markup
from games.engine import Square

from .attempts import Attempt, Exercise, Verdict
from .exploit import Exploit
from .fast import SPRINTS
from .forms import MAX_ADDRESS as MAX_ADDRESS
from .forms import OFF_SITE, is_local
from .lessons import PATTERNS, TIPS

EXERCISES: dict[str, Exercise] = {each.name: each for each in (*TIPS, *PATTERNS, Exploit())}
playable: dict[str, Exercise] = {}  # those, and the boards that other apps add
STYLES = ("games/board/board.css", "games/coach/coach.css", "games/learn/learn.css")
SCRIPTS = (
    "games/board/moves.js",
    "games/board/gestures.js",
    "games/coach/steps.js",
    "games/learn/practice.js",
)
MAX_STATE = 100

_MARKS_DRAWN = "games.marks_drawn"


def register() -> None:
    for exercise in (*EXERCISES.values(), *SPRINTS):
        add(exercise)


def add(exercise: Exercise) -> None:
    """Make a board playable at its own address, and as a figure in articles."""
    playable[exercise.name] = exercise
    figure = figures.Figure(partial(draw, exercise), exercise.describe, STYLES, SCRIPTS)
    figures.register(exercise.name, figure)


def draw(exercise: Exercise, request: HttpRequest) -> SafeString:
    try:
        context = _context(Attempt.read(exercise, request.GET.get(exercise.name, "")))
    except ValueError:
        why = gettext("The moves in this link could not be read.")
        context = _context(Attempt.fresh(exercise))
        context["verdict"] = Verdict("plain", gettext("Starting again."), why)
    # No redirect can lead back to a page that answered a POST, such as an article's preview.
    own_page = reverse("games:practise", args=[exercise.name])
    path = own_page if request.method == "POST" else escape_uri_path(request.path)
    context["page"] = _address(path, request.GET.dict())
    # The SVG symbols and #spoken have ids, so only the first board on a page includes them.
    context["marks"] = _MARKS_DRAWN not in request.META
    request.META[_MARKS_DRAWN] = True
    return render_to_string("games/learn/practice.html", context, request)


def changes(attempt: Attempt) -> SafeString:
    """The elements that moves.js copies onto the page."""
    return render_to_string("games/learn/changes.html", _context(attempt))


def way_back(page: str, attempt: Attempt, at: Square | None) -> str:
    """The address of `page` with this attempt on it, at the square that was played."""
    if not is_local(page):
        raise Refusal(gettext(OFF_SITE))
    path, _, query = page.partition("#")[0].partition("?")
    name = attempt.exercise.name
    untouched = attempt == Attempt.fresh(attempt.exercise)
    states = dict(parse_qsl(query)) | {name: "" if untouched else str(attempt)}
    return f"{_address(path, states)}#{markup.square_id(*at, _prefix(name)) if at else name}"


def _address(path: str, query: dict[str, Any]) -> str:
    states = {name: query[name] for name in playable if 0 < len(query.get(name, "")) <= MAX_STATE}
    return f"{path}?{urlencode(states)}" if states else path


def _prefix(name: str) -> str:
    # Without the "s", square 2,1 of the board "1-2" would have the id of the board "1-2-2-1".
    return f"{name}-s"


def _context(attempt: Attempt) -> dict[str, Any]:
    exercise, now = attempt.exercise, attempt.now
    viewer = None
    if steps := exercise.steps(attempt):
        name = f"{exercise.name}-reason"
        viewer = coach.viewer(steps.view, steps.explanation, name, played=steps.played, crop=False)
    return {
        "steps": viewer,
        "mines": now.game.mine_count,
        "exercise": exercise,
        "name": exercise.name,
        "state": str(attempt),
        "flag_mode": attempt.flag_mode,
        "phase": now.game.phase,
        "grid": markup.grid(now.game.view(), exercise.notes(now.game), _prefix(exercise.name)),
        "meters": [(label, formats.number(value)) for label, value in exercise.meters(now).items()],
        "verdict": exercise.verdict(attempt),
        "ending": exercise.ending(now),
    }
