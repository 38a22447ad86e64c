"""Turns a comment into HTML without running its template each time.

Comments differ in their values, but come in few shapes. The template is run once for each shape
and language, with a gap for each value, and the gaps are filled at every read. Nothing of any
comment is cached, so what is hidden or erased is gone at once on every worker.
"""

from datetime import UTC
from functools import lru_cache
from html import escape
from typing import NamedTuple

from django.template import Context
from django.template.loader import render_to_string
from django.utils.translation import get_language

from .models import Comment, Status
from .reading import Entry

__all__: list[str] = []

_EDGE = "\0"  # on both sides of a gap's name
_ANY_ID = "9" * 18  # the gap for the id has to be a number, since {% url %} takes nothing else
_GAPS = (
    *("url", "list_url", "reply_url", "csrf_token", "name", "hue", "initial", "html", "when"),
    *("moment", "minute", "link", "revision", "parent_pk", "parent_name", "parent_link", "note"),
)


class Shape(NamedTuple):
    """All that a comment's templates may ask in an {% if %}."""

    status: str
    shown_apart: bool  # held or hidden, and shown to this reader under the list
    is_reply: bool
    names_parent: bool
    by_owner: bool
    edited: bool
    reported: bool
    unseen: bool
    mine: bool
    changeable: bool
    named: bool
    focused: bool
    noted: bool
    closed: bool
    owner: bool


class Drawer:
    """For the comments of one page, as one reader sees them."""

    def __init__(self, page: Context) -> None:
        self._language = get_language()
        self._at, self._focus, self._unseen = page.get("at"), page.get("focus"), page["unseen"]
        self._apart = {comment.pk for comment in page.get("waiting_comments") or ()}
        self._owner = bool(page.get("owner"))
        self._closed = "thread" in page and page["thread"].closed
        names = ["url", "list_url", "reply_url", "note"] + (["csrf_token"] if self._owner else [])
        self._values = {name: escape(str(page.get(name) or "")) for name in names}

    def draw(self, template: str, entry: Entry) -> str:
        comment = entry.comment
        is_nested = self._values["list_url"] and comment.parent_id not in (None, comment.root)
        parent = comment.parent if is_nested else None
        values = self._values | _values_of(entry, parent)
        parts = list(_with_gaps(template, self._shape(entry, parent), self._language))
        parts[1::2] = [values[name] for name in parts[1::2]]
        return "".join(parts)

    def _shape(self, entry: Entry, parent: Comment | None) -> Shape:
        comment, named = entry.comment, entry.comment.pk == self._at
        return Shape(
            status=comment.status,
            shown_apart=comment.pk in self._apart,
            is_reply=bool(comment.parent_id),
            names_parent=parent is not None and parent.status == Status.PUBLISHED,
            by_owner=comment.by_owner,
            edited=bool(comment.edited),
            reported=self._owner and bool(getattr(comment, "reported", False)),
            unseen=comment.pk in self._unseen,
            mine=entry.mine,
            changeable=entry.changeable,
            named=named,
            focused=named and bool(self._focus),
            noted=named and bool(self._values["note"]),
            closed=self._closed,
            owner=self._owner,
        )


def _values_of(entry: Entry, parent: Comment | None) -> dict[str, str]:
    """As HTML. Whatever a person typed, or a translator wrote, is escaped here."""
    comment, moment = entry.comment, entry.comment.created.astimezone(UTC).isoformat()
    return {
        "pk": str(comment.pk),
        "name": escape(comment.name),
        "hue": str(entry.hue),
        "initial": escape(entry.initial),
        "html": entry.html,
        "when": escape(entry.when),
        "moment": f"{moment[:19]}Z",
        "minute": moment[:16].replace("T", " "),
        "link": comment.get_absolute_url(),
        "revision": comment.revision,
        "parent_pk": str(comment.parent_id),
        "parent_name": escape(parent.name) if parent else "",
        "parent_link": parent.get_absolute_url() if parent else "",
    }


@lru_cache(maxsize=1024)
def _with_gaps(template: str, shape: Shape, language: str) -> tuple[str, ...]:
    """HTML and the names of gaps, by turns."""
    gaps = {name: f"{_EDGE}{name}{_EDGE}" for name in _GAPS}
    html = render_to_string(template, {**gaps, **shape._asdict(), "pk": _ANY_ID})
    return tuple(html.replace(_ANY_ID, f"{_EDGE}pk{_EDGE}").split(_EDGE))
