"""Compares a file's comments with the site's, and decides which to load. It writes nothing."""

from collections import Counter
from dataclasses import dataclass, field

from ..models import Comment, Erased, Status, fingerprint
from . import copies
from .arrivals import Arrival, Contents

__all__ = ["Plan", "plan"]


@dataclass
class Plan:
    new: list[Arrival] = field(default_factory=list)  # each after the comment that it answers
    loaded: int = 0
    held: int = 0
    already_here: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    unplaced: Counter[str] = field(default_factory=Counter)  # by page
    by_owner: list[Arrival] = field(default_factory=list)  # new, or here already


def plan(contents: Contents) -> Plan:
    known: dict[str, Arrival] = {}
    repeats = [
        each for each in contents.arrivals if known.setdefault(each.fingerprint, each) is not each
    ]
    _find_here(known)
    _skip_erased(known)
    copies.find_here(each for each in known.values() if each.status != Status.DELETED)
    for copy, kept in copies.merge(known.values()):
        known[copy.fingerprint] = kept
        repeats.append(copy)
    distinct = [arrival for key, arrival in known.items() if arrival.fingerprint == key]
    for arrival in distinct:
        arrival.parent = arrival.parent and known[arrival.parent.fingerprint]
    ordered = _parents_first(distinct)
    for arrival in ordered:
        if arrival.parent and not arrival.is_here:
            arrival.thread = arrival.parent.thread
    result = Plan(new=_needed(ordered))
    if repeats:
        result.skipped["repeated in the file"] = len(repeats)
    _count(result, ordered)
    return result


def _find_here(known: dict[str, Arrival]) -> None:
    wanting = {arrival.own_id: arrival for arrival in known.values() if arrival.own_id}
    rows = Comment.objects.values_list("pk", "origin", "created", "thread", "root", "began")
    for pk, origin, created, thread, root, began in rows.iterator():
        if found := known.get(origin or fingerprint(pk, created)):
            found.is_here, found.pk, found.thread = True, pk, thread
            found.root, found.began = root, began
        if pk in wanting:
            wanting[pk].own_id = 0


def _skip_erased(known: dict[str, Arrival]) -> None:
    erased = set(Erased.objects.values_list("fingerprint", flat=True).iterator())
    # Release 1.1.0 recorded only the id of what was deleted, so its words are taken from the file.
    erased |= {each.words for key, each in known.items() if key in erased and each.words}
    for key, arrival in known.items():
        is_erased = key in erased or (arrival.words in erased and not arrival.is_here)
        if is_erased and arrival.status != Status.DELETED:
            arrival.skip("deleted on this site")


def _parents_first(arrivals: list[Arrival]) -> list[Arrival]:
    """The same order, but for a comment that comes after a reply to it."""
    ordered: dict[Arrival, None] = {}
    for arrival in arrivals:
        chain: dict[Arrival, None] = {}
        step: Arrival | None = arrival
        while step and step not in ordered:
            chain[step] = None
            if step.parent in chain:
                step.parent = None  # comments that answer each other in a circle
            step = step.parent
        ordered.update(dict.fromkeys(reversed(chain)))
    return list(ordered)


def _needed(ordered: list[Arrival]) -> list[Arrival]:
    """What the site lacks, with the placeholders above it. Notes which of them readers will see."""
    needed, answered = [], set()
    for arrival in reversed(ordered):
        is_new = bool(arrival.thread) and not arrival.is_here
        if is_new and (arrival.status != Status.DELETED or arrival in answered):
            needed.append(arrival)
            answered.add(arrival.parent)
            arrival.listed |= arrival.status == Status.PUBLISHED
        if arrival.listed and arrival.parent:
            arrival.parent.listed = True
    return needed[::-1]


def _count(result: Plan, ordered: list[Arrival]) -> None:
    for arrival in ordered:
        if arrival.skipped:
            result.skipped[arrival.skipped] += 1
        elif arrival.in_file and arrival.is_here:
            result.already_here += 1
        elif arrival.in_file and not arrival.thread:
            result.unplaced[arrival.source] += 1
    result.loaded = sum(each.in_file and not each.skipped for each in result.new)
    result.by_owner = [
        each for each in ordered if each.by_owner and each.thread and not each.skipped
    ]
    result.held = sum(each.status == Status.HELD for each in result.new)
