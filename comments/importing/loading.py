"""Writes a file's comments while the site runs.

On SQLite every move waits for the one write lock. So each batch is prepared outside its
transaction, and leaves every thread in order: a run that is cut off can be run again.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from clearfield.models import Player
from comments import bookkeeping, markup, screening

from ..models import Block, Comment, Erased, Link, Policy, Report, Status, Thread, fingerprint
from .arrivals import Arrival, Contents
from .planning import Plan, plan

__all__ = ["load"]

_MOST_ROWS = 400
_MOST_THREADS = 10
_MOST_CHARACTERS = 500_000
_PAUSE_SECONDS = 0.01  # long enough for every move that waited to get the lock


@dataclass
class _Batch:
    comments: list[Comment] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)
    threads: set[str] = field(default_factory=set)
    answered_here: set[int] = field(default_factory=set)  # must be listed, above a new reply
    characters: int = 0

    def is_full(self) -> bool:
        return (
            len(self.comments) + len(self.links) + len(self.reports) >= _MOST_ROWS
            or len(self.threads) >= _MOST_THREADS
            or self.characters >= _MOST_CHARACTERS
        )


def load(contents: Contents) -> Plan:
    # Links to comments hold their ids, so those in the file are kept from new comments first.
    _reserve_ids(above=max((arrival.own_id for arrival in contents.arrivals), default=0))
    result = plan(contents)
    _give_ids(result.new)
    threads = [Thread(key=key, closed=closed) for key, closed in contents.closed.items()]
    for start in range(0, len(threads), _MOST_ROWS):
        Thread.objects.bulk_create(threads[start : start + _MOST_ROWS], ignore_conflicts=True)
    # The switch may have been turned off since, which a file with nothing new must not undo.
    if contents.hold_all and (result.new or not Policy.objects.exists()):
        Policy.objects.update_or_create(pk=1, defaults={"hold_all": True})
    for batch in _batches(contents, result.new):
        _write(batch)
        time.sleep(_PAUSE_SECONDS)
    _write_blocks(contents)
    owners = [arrival.pk for arrival in result.by_owner if arrival.is_here]
    for start in range(0, len(owners), _MOST_ROWS):
        here = Comment.objects.filter(pk__in=owners[start : start + _MOST_ROWS])
        here.exclude(status=Status.DELETED).update(by_owner=True)
    for start in range(0, len(contents.erased), _MOST_ROWS):
        rows = map(Erased, contents.erased[start : start + _MOST_ROWS])
        Erased.objects.bulk_create(rows, ignore_conflicts=True)
    return result


@transaction.atomic
def _reserve_ids(above: int = 0, how_many: int = 0) -> int:
    """Move the database's counter past `above` and `how_many` more. Returns the first of those."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            counter = "pg_get_serial_sequence('comments_comment', 'id')"
            cursor.execute("LOCK TABLE comments_comment IN SHARE ROW EXCLUSIVE MODE")
            cursor.execute(f"SELECT nextval({counter})")
            last = max(int(cursor.fetchone()[0]), above)
            cursor.execute(f"SELECT setval({counter}, %s)", [last + how_many])
        else:
            row = "sqlite_sequence WHERE name = 'comments_comment'"
            cursor.execute(f"SELECT COALESCE(MAX(seq), 0) FROM {row}")
            last = max(int(cursor.fetchone()[0]), above)
            cursor.execute(f"DELETE FROM {row}")
            cursor.execute(
                "INSERT INTO sqlite_sequence VALUES ('comments_comment', %s)", [last + how_many]
            )
    return last + 1


def _give_ids(new: list[Arrival]) -> None:
    """A conversation reads in the order of its ids, so once one is new, the rest must be."""
    fresh = count(_reserve_ids(how_many=len(new)))
    last: dict[int, int] = {}  # by conversation
    for arrival in new:
        parent = arrival.parent
        floor = max(parent.pk, last.get(parent.root, 0)) if parent else 0
        arrival.pk = arrival.own_id if arrival.own_id > floor else next(fresh)
        arrival.root = parent.root if parent else arrival.pk
        arrival.began = parent.began if parent else arrival.created
        if parent:
            last[arrival.root] = arrival.pk


def _batches(contents: Contents, new: list[Arrival]) -> Iterator[_Batch]:
    batch, waiting = _Batch(), set(new)
    for arrival in sorted(new, key=lambda each: each.thread):
        if arrival.status == Status.DELETED:
            continue  # goes with its first reply: the site drops a placeholder that has none
        step: Arrival | None = arrival
        while step and step in waiting:
            waiting.remove(step)
            _add(batch, contents, step)
            step = step.parent
        while arrival.listed and step and step.is_here and step.pk not in batch.answered_here:
            batch.answered_here.add(step.pk)
            step = step.parent
        if batch.is_full():
            yield batch
            batch = _Batch()
    if batch.comments:
        yield batch


def _add(batch: _Batch, contents: Contents, arrival: Arrival) -> None:
    is_placeholder = arrival.status == Status.DELETED
    details = {} if is_placeholder else contents.get(arrival.details)
    if arrival.by_owner and not is_placeholder:
        details["by_owner"] = True
    rendered = markup.render(details.get("body", ""))
    has_own_id = arrival.fingerprint == fingerprint(arrival.pk, arrival.created)
    comment = Comment(
        pk=arrival.pk,
        thread_id=arrival.thread,
        parent_id=arrival.parent.pk if arrival.parent else None,
        root=arrival.root,
        began=arrival.began or arrival.created,
        created=arrival.created,
        status=arrival.status,
        held_because="" if is_placeholder else arrival.held_because,
        listed=arrival.listed,
        origin="" if has_own_id else arrival.fingerprint,
        html=rendered.to_store,
        markup_version=markup.VERSION,
        **details,
    )
    batch.comments.append(comment)
    batch.threads.add(arrival.thread)
    batch.characters += len(comment.body)
    batch.links += [
        Link(comment=comment, digest=each) for each in screening.digests(rendered.links)
    ]
    if not is_placeholder:
        batch.reports += [
            Report(comment=comment, **row) for row in contents.reports.get(arrival, ())
        ]


def _write(batch: _Batch) -> None:
    # Not bulk_create, which would spend most of its time building SQL with the lock held.
    database, fields = connections[DEFAULT_DB_ALIAS], Comment._meta.concrete_fields
    columns = ", ".join(database.ops.quote_name(str(each.column)) for each in fields)
    insert = f"INSERT INTO comments_comment ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = [
        [each.get_db_prep_save(getattr(comment, each.attname), database) for each in fields]
        for comment in batch.comments
    ]
    visitors = {row.visitor for row in batch.comments} | {row.visitor for row in batch.reports}
    with transaction.atomic(), database.cursor() as cursor:
        _make_players(visitors)
        threads = [bookkeeping.lock(key) for key in sorted(batch.threads)]
        cursor.executemany(insert, rows)
        Link.objects.bulk_create(batch.links)
        Report.objects.bulk_create(batch.reports, ignore_conflicts=True)
        Comment.objects.filter(pk__in=batch.answered_here, listed=False).update(listed=True)
        for thread in threads:
            bookkeeping.settle(thread, [])


def _write_blocks(contents: Contents) -> None:
    for block, arrival in contents.blocks:
        if not Erased.objects.filter(pk=block.fingerprint).exists():
            block.comment = Comment.objects.filter(pk=arrival.pk).first() if arrival else None
            with transaction.atomic():
                _make_players({block.visitor})
                Block.objects.bulk_create([block], ignore_conflicts=True)


def _make_players(ids: set[str]) -> None:
    Player.objects.bulk_create(
        [Player(id=each) for each in sorted(ids) if each], ignore_conflicts=True
    )
