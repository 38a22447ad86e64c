"""Finds a comment that is met again under another id: the same author, second and words.

Disqus keeps a copy for each address that a page has had, and one of each WordPress comment.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..models import Comment, Status, words_fingerprint
from .arrivals import Arrival

__all__: list[str] = []


def find_here(arrivals: Iterable[Arrival]) -> None:
    """Mark those of which the site has a copy."""
    if not (wanted := _by_words(each for each in arrivals if not each.is_here)):
        return
    imported = Comment.objects.exclude(origin="").exclude(status=Status.DELETED).order_by("pk")
    rows = imported.values_list("name", "created", "body", "pk", "thread", "root", "began")
    for name, created, body, pk, thread, root, began in rows.iterator(200):
        for arrival in wanted.get(words_fingerprint(name, created, body), ()):
            if not arrival.is_here and (arrival.is_stray or arrival.thread == thread):
                arrival.is_here, arrival.pk, arrival.thread = True, pk, thread
                arrival.root, arrival.began = root, began


def merge(arrivals: Iterable[Arrival]) -> Iterator[tuple[Arrival, Arrival]]:
    """Each spare copy in the file, with the one that stands for it."""
    for alike in _by_words(arrivals).values():
        best, *others = sorted(alike, key=_rank)
        by_thread = {best.thread: best}
        for copy in others:
            # Two articles each keep their own, since the readers of both had it.
            kept = best if copy.is_stray else by_thread.setdefault(copy.thread, copy)
            if kept is not copy and not copy.is_here:
                kept.parent = kept.parent or copy.parent
                kept.by_owner |= copy.by_owner
                yield copy, kept


def _rank(arrival: Arrival) -> tuple[bool, ...]:
    is_skipped, is_held = arrival.status == Status.DELETED, arrival.status == Status.HELD
    return not arrival.is_here, is_skipped, arrival.is_stray, is_held


def _by_words(arrivals: Iterable[Arrival]) -> dict[str, list[Arrival]]:
    groups = defaultdict(list)
    for arrival in arrivals:
        if arrival.words:
            groups[arrival.words].append(arrival)
    return groups
