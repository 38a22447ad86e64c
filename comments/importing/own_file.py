"""Reads what export_comments wrote. docs/comments.md describes the format."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from clearfield.hooks import threads

from ..models import LONGEST_BODY, Block, Comment, Erased, Report, Thread, fingerprint
from ..orphans import GONE
from .arrivals import Arrival, BadArchive, Contents

__all__ = ["FIELDS", "FORMAT", "SECTIONS", "VERSION", "read"]

FORMAT, VERSION = "clearfield-comments", 1
SECTIONS: dict[str, type[models.Model]] = {
    "threads": Thread,
    "comments": Comment,
    "reports": Report,
    "blocks": Block,
    "erased": Erased,
}
# HTML, counts and placeholders are left out: loading works them out again.
FIELDS: dict[type[models.Model], tuple[str, ...]] = {
    Thread: ("key", "closed"),
    Comment: (
        *("id", "thread", "parent", "name", "body", "by_owner", "status", "held_because"),
        *("approved", "created", "edited", "visitor", "address", "receipt", "form_copy", "origin"),
    ),
    Report: ("comment", "visitor", "settled", "created"),
    Block: ("visitor", "address", "address_seen", "comment", "created"),
    Erased: ("fingerprint",),
}
_NOT_IN_OLDER_FILES = {"erased", "form_copy", "origin"}
_LARGEST_ID = 10**17  # a comment's address holds 18 digits, and later comments need room

Members = Callable[[], Iterable[tuple[str, Any]]]
Row = dict[str, Any]


def read(members: Members, contents: Contents, into: str) -> None:
    """`members` gives the members of the file's one object, afresh at each call."""
    contents.hold_all = _checked_head(members).get("hold_all") is True
    rows: dict[str, list[Row]] = {section: [] for section in SECTIONS}
    parent_ids: dict[Arrival, int | None] = {}
    for section, items in members():
        if section == "comments":
            for row in _rows(section, items):
                parent_id = row.pop("parent_id")
                parent_ids[_arrival(row, contents)] = parent_id
        elif section in SECTIONS:
            rows[section] = list(_rows(section, items))
    contents.arrivals = sorted(parent_ids, key=lambda arrival: arrival.own_id)
    contents.closed = {row["key"]: row["closed"] for row in rows["threads"]}
    contents.erased = [row["fingerprint"] for row in rows["erased"]]
    by_id = _find_parents(contents, parent_ids)
    try:
        for row in rows["reports"]:
            contents.reports[by_id[row.pop("comment_id")]].append(row)
        for row in rows["blocks"]:
            comment_id = row.pop("comment_id")
            contents.blocks.append((Block(**row), by_id[comment_id] if comment_id else None))
    except KeyError as error:
        raise BadArchive("A report or a block names a comment that is not in the file.") from error
    if into:
        _move_pageless(contents, into)


def _checked_head(members: Members) -> Row:
    head: Row = {
        name: [] if isinstance(item, list | Iterator) else item for name, item in members()
    }
    if head.get("format") != FORMAT:
        raise BadArchive("This is not a file made by export_comments.")
    if head.get("version") != VERSION:
        raise BadArchive(f"The file is version {head.get('version')!r}; this reads {VERSION}.")
    for section in SECTIONS:
        if head.get(section, [] if section in _NOT_IN_OLDER_FILES else None) != []:
            raise BadArchive(f'The file has no list of "{section}".')
    return head


def _arrival(row: Row, contents: Contents) -> Arrival:
    own_id, origin, created = row.pop("id"), row.pop("origin", ""), row.pop("created")
    if not own_id or not 0 < own_id <= _LARGEST_ID:
        raise BadArchive(f"Comment {own_id} needs an id above 0 and of at most 17 digits.")
    # Only one that came from another site can be longer.
    if len(row["body"]) > LONGEST_BODY and not origin:
        raise BadArchive(f"Comment {own_id} is longer than {LONGEST_BODY:,} characters.")
    arrival = Arrival(origin or fingerprint(own_id, created), created, own_id=own_id)
    arrival.status, arrival.thread = row.pop("status"), row.pop("thread_id")
    arrival.held_because = row.pop("held_because")
    arrival.details = contents.put(row)
    return arrival


def _find_parents(contents: Contents, parent_ids: dict[Arrival, int | None]) -> dict[int, Arrival]:
    by_id: dict[int, Arrival] = {}
    for arrival in contents.arrivals:
        name = f"Comment {arrival.own_id}"
        if arrival.thread not in contents.closed:
            raise BadArchive(f"{name} needs a thread that is in the file.")
        if (parent_id := parent_ids[arrival]) is not None:
            arrival.parent = by_id.get(parent_id)
            if not arrival.parent or arrival.parent.thread != arrival.thread:
                raise BadArchive(f"{name} answers no earlier comment of its thread.")
        if by_id.setdefault(arrival.own_id, arrival) is not arrival:
            arrival.own_id = 0
    return by_id


def _move_pageless(contents: Contents, into: str) -> None:
    """But not the comments of a page that the owner deleted: those stay out of sight."""
    pageless = {
        key for key in contents.closed if not key.startswith(GONE) and not threads.page_for(key)
    }
    contents.closed = {key: shut for key, shut in contents.closed.items() if key not in pageless}
    for arrival in contents.arrivals:
        if arrival.thread in pageless:
            arrival.thread = into


def _rows(section: str, items: Iterable[Any]) -> Iterator[Row]:
    model = SECTIONS[section]
    fields = [field for field in model._meta.fields if field.name in FIELDS[model]]
    for place, item in enumerate(items, 1):
        row, where = {}, f'Entry {place} of "{section}"'
        for field in fields:
            if not isinstance(item, dict) or field.name not in item:
                if field.name in _NOT_IN_OLDER_FILES:
                    continue
                raise BadArchive(f'{where} has no "{field.name}".')
            try:
                row[field.attname] = _value(field, item[field.name])
            except (ValidationError, TypeError, ValueError, OverflowError) as error:
                reason = " ".join(getattr(error, "messages", ["It is of the wrong kind."]))
                raise BadArchive(f'{where} has a bad "{field.name}". {reason}') from error
        yield row


def _value(field: "models.Field[Any, Any]", raw: Any) -> Any:
    if raw is None:
        if field.null:
            return None
        raise ValidationError("It cannot be null.")
    if isinstance(raw, str) and b"\0" in raw.encode():
        raise ValidationError("It holds a NUL character.")
    if isinstance(field, models.ForeignKey):
        field = field.target_field
    value = field.clean(raw, None)
    if isinstance(value, datetime) and timezone.is_naive(value):
        raise ValidationError("The time has no offset from UTC.")
    return value
