"""One page of a table, with the viewer's own row."""

from dataclasses import dataclass

from django.http import HttpRequest

from clearfield.http import Refusal
from clearfield.visitors import known_visitor
from games.models import Entry

from . import names
from .places import EXACT, Place, place_of
from .tables import Table

PAGE_SIZE = 25
LAST_PAGE = EXACT // PAGE_SIZE


@dataclass(frozen=True)
class Row:
    place: Place
    name: str
    entry: Entry
    own: bool


@dataclass(frozen=True)
class Listing:
    rows: list[Row]  # the viewer's is among them, on whichever page it belongs
    own: Row | None
    page: int
    more: bool


def page_number(request: HttpRequest, last: int) -> int:
    text = request.GET.get("page") or "1"
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= last):
        raise Refusal(f"The page must be a number from 1 to {last:,}.")
    return int(text)


def listing(request: HttpRequest, table: Table) -> Listing:
    page, viewer = page_number(request, LAST_PAGE), known_visitor(request)
    first = (page - 1) * PAGE_SIZE
    entries = Entry.objects.filter(table_key=table.key)
    found = list(entries.order_by("merit", "ended")[first : first + PAGE_SIZE + 1])
    placed = [(Place(n), entry) for n, entry in enumerate(found[:PAGE_SIZE], first + 1)]
    if viewer and all(entry.player != viewer for _, entry in placed):
        placed += [(place_of(entry), entry) for entry in entries.filter(player=viewer)]
        placed.sort(key=lambda pair: pair[0].number)
    called = names.shown(entry.player for _, entry in placed)
    rows = [Row(place, called[e.player], e, e.player == viewer) for place, e in placed]
    own = next((row for row in rows if row.own), None)
    return Listing(rows, own, page, more=len(found) > PAGE_SIZE and page < LAST_PAGE)
