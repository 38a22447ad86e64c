"""One page of a table, with the viewer's own row."""

from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext

from clearfield.identity.visitors import known_visitor
from clearfield.words import formats
from games.forms import checked
from games.models import Entry, Outcome, Profile, Run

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
    profile: str = ""  # its public id, unless it is private
    gave_up: bool = False


@dataclass(frozen=True)
class Listing:
    rows: list[Row]  # the viewer's is among them, on whichever page it belongs
    own: Row | None
    page: int
    more: bool


class PageForm(forms.Form):
    def __init__(self, data: QueryDict, last: int) -> None:
        super().__init__(data)
        problem = gettext("The page must be a number from 1 to %(last)s.")
        problem %= {"last": formats.number(last)}
        problems = dict.fromkeys(["invalid", "min_value", "max_value"], problem)
        self.fields["page"] = forms.IntegerField(
            min_value=1, max_value=last, required=False, error_messages=problems
        )


def page_number(request: HttpRequest, last: int) -> int:
    return int(checked(PageForm(request.GET, last))["page"] or 1)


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
    public = Profile.objects.filter(player__in=called, private=False)
    profiles = dict(public.values_list("player", "public_id"))
    runs = Run.objects.filter(pk__in=[entry.run_id for _, entry in placed if not entry.won])
    given_up = set(runs.filter(outcome=Outcome.GAVE_UP).values_list("pk", flat=True))
    rows = [
        Row(
            at,
            called[e.player],
            e,
            e.player == viewer,
            profiles.get(e.player, ""),
            e.run_id in given_up,
        )
        for at, e in placed
    ]
    own = next((row for row in rows if row.own), None)
    return Listing(rows, own, page, more=len(found) > PAGE_SIZE and page < LAST_PAGE)
