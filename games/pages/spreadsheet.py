"""A player's history as CSV.

Spreadsheets in different countries disagree about the decimal point, so every number is whole.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.identity.visitors import known_visitor
from clearfield.server import lanes
from clearfield.web.http import absolute_url
from games.forms import checked, choice_field
from games.models import Run
from games.scores import names
from games.scores.tables import kind_title, why_unranked

from .my_data import DOWNLOADS

__all__: list[str] = []

BATCH = 500
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read the file as UTF-8
SEPARATORS = {"comma": ",", "semicolon": ";"}
CONTENT_TYPE = "text/csv; charset=utf-8"
# A spreadsheet that expects the other separator would start a cell here.
_FORMULA_INSIDE = re.compile(r"""(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])""")

Row = list[str | int]


class SeparatorForm(forms.Form):
    separator = choice_field("The separator", *SEPARATORS)


@require_safe
@never_cache
@lanes.in_lane(lanes.SHORT)
def games_csv(request: HttpRequest) -> HttpResponseBase:
    separator = SEPARATORS[checked(SeparatorForm(request.GET))["separator"] or "comma"]
    if player := known_visitor(request) or "":
        DOWNLOADS.take(player)
    ids = list(Run.objects.filter(player=player).order_by("started").values_list("pk", flat=True))
    name = _as_text(names.shown([player])[player]) if ids else ""
    batches = _batches(request, ids, name, translation.get_language() or "en")
    head = BYTE_ORDER_MARK + _lines([_header()], separator)
    parts = chain([head], (_lines(rows, separator) for rows in batches))
    headers = {"Content-Disposition": 'attachment; filename="games.csv"'}
    if len(ids) <= BATCH:
        return HttpResponse(parts, CONTENT_TYPE, headers=headers)
    lanes.step_aside(lanes.LONG)
    return StreamingHttpResponse(parts, CONTENT_TYPE, headers=headers)


def _as_text(typed: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula or a number."""
    text = _FORMULA_INSIDE.sub("'", typed)
    return text if text[:1].isalpha() else f"'{text}"


def _lines(rows: Iterable[Row], separator: str) -> str:
    csv.writer(lines := StringIO(), delimiter=separator).writerows(rows)
    return lines.getvalue()


def _batches(request: HttpRequest, ids: list[str], name: str, language: str) -> Iterator[list[Row]]:
    """A query for each: one left open for a slow reader would let SQLite's log grow."""
    for start in range(0, len(ids), BATCH):
        runs = Run.objects.brief().filter(pk__in=ids[start : start + BATCH]).order_by("started")
        with translation.override(language):
            rows = [_row(request, run, name) for run in runs]
        yield rows


def _header() -> Row:
    return [
        # Translators: These are the headings of a spreadsheet with one game in each row.
        gettext("Started (UTC)"),
        gettext("Name"),
        gettext("Level"),
        gettext("Rows"),
        gettext("Columns"),
        gettext("Mines"),
        gettext("Result"),
        gettext("Score"),
        gettext("Time in milliseconds"),
        gettext("Uncovered (percent)"),
        gettext("Moves"),
        "3BV",
        gettext("3BV done"),
        gettext("3BV a minute"),
        gettext("Efficiency (percent)"),
        gettext("Not ranked"),
        gettext("Replay"),
    ]


def _row(request: HttpRequest, run: Run, name: str) -> Row:
    # The file may be passed on, so even a winner's holds nothing of a sealed board's 3BV.
    public = run.rights.public
    return [
        f"{run.started:%Y-%m-%d %H:%M:%S}",
        name,
        gettext("Daily") if run.day else kind_title(run.level, run.no_guess, run.hard),
        run.rows,
        run.cols,
        run.mine_count,
        run.ending,
        run.score,
        run.milliseconds,
        run.percent_uncovered,
        run.clicks - run.setup_moves if public else "",
        *(_work(run) if public and run.shows_bbbv else [""] * 4),
        why_unranked(run),
        absolute_url(request, run.get_absolute_url()) if public and run.ended else "",
    ]


def _work(run: Run) -> Row:
    speed = run.bbbv_a_second
    return [run.bbbv, run.bbbv_done, "" if speed is None else round(speed * 60), run.efficiency]
