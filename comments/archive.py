"""All comments as one JSON document, and back. docs/comments.md describes the format."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from tempfile import TemporaryFile
from typing import Any

from django.db import models

from .importing import loading, own_file
from .importing.arrivals import BadArchive, Contents
from .importing.own_file import FIELDS, FORMAT, VERSION
from .models import Block, Comment, Erased, Policy, Report, Thread

__all__ = ["FIELDS", "FORMAT", "VERSION", "BadArchive", "dump", "load"]

_ROWS_AT_ONCE = 200


def dump() -> dict[str, Any]:
    return {name: list(it) if isinstance(it, Iterator) else it for name, it in _members()}


def write(put: Callable[[str], object], ensure_ascii: bool) -> int:
    """Give `put` the document piece by piece. Returns how many comments it holds."""
    encode = json.JSONEncoder(indent=1, ensure_ascii=ensure_ascii).encode
    counts: Counter[str] = Counter()
    for place, (name, member) in enumerate(_members()):
        put(f"{',' if place else '{'}\n{encode(name)}: ")
        if not isinstance(member, Iterator):
            put(encode(member))
            continue
        put("[")
        for row in member:
            put(f"{',' if counts[name] else ''}\n{encode(row)}")
            counts[name] += 1
        put("]")
    put("\n}\n")
    return counts["comments"]


def load(archive: Any) -> tuple[int, int]:
    """Add all that is missing, or on a fault nothing. Returns how many were added and skipped."""
    if not isinstance(archive, dict):
        raise BadArchive("This is not a file made by export_comments.")
    with TemporaryFile() as spool:
        contents = Contents(spool)
        own_file.read(archive.items, contents, into="")
        added = loading.load(contents).loaded
    return added, len(contents.arrivals) - added


def _members() -> Iterator[tuple[str, Any]]:
    """Each list is an iterator, to be used up before the next member is asked for.

    Takes no lock. The comments are read in one query, and the rest is fitted to them.
    """
    ids: set[int] = set()
    threads: dict[str, dict[str, Any]] = {}

    def comments() -> Iterator[dict[str, Any]]:
        for row in _dumped(Comment):
            ids.add(row["id"])
            threads.setdefault(row["thread"], {"key": row["thread"], "closed": False})
            yield row

    yield "format", FORMAT
    yield "version", VERSION
    yield "hold_all", Policy.objects.filter(hold_all=True).exists()
    yield "comments", comments()
    threads |= {thread["key"]: thread for thread in _dumped(Thread)}
    yield "threads", (threads[key] for key in sorted(threads))
    yield "reports", (row for row in _dumped(Report) if row["comment"] in ids)
    blocks = _dumped(Block)
    yield "blocks", (row if row["comment"] in ids else row | {"comment": None} for row in blocks)
    yield "erased", _dumped(Erased)


def _dumped(model: type[models.Model]) -> Iterator[dict[str, Any]]:
    rows = model._default_manager.order_by("pk").values(*FIELDS[model])
    for row in rows.iterator(_ROWS_AT_ONCE):
        # Not Django's JSON encoder, which cuts times to the millisecond.
        yield {
            name: item.isoformat() if isinstance(item, datetime) else item
            for name, item in row.items()
        }
