"""A file's comments, whatever its format, between reading and writing."""

import os
import pickle
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO, Any

from ..models import Block, Status

__all__ = ["Arrival", "BadArchive", "Contents"]


class BadArchive(Exception):
    pass


@dataclass(slots=True, eq=False)
class Arrival:
    """Only what is needed to place one comment. The rest waits on disk."""

    fingerprint: str
    created: datetime
    status: str = Status.DELETED  # a deleted one is loaded only as a placeholder above a reply
    details: int = -1  # see `Contents.put`
    thread: str = ""  # empty where no page matches
    source: str = ""  # its page on the other site, for the report
    parent: "Arrival | None" = None
    own_id: int = 0  # the id that it would like to keep
    held_because: str = ""
    skipped: str = ""  # why, for the report
    in_file: bool = True  # not so for a parent that a reply names and the file lacks

    # Set by `planning` and `loading`.
    is_here: bool = False
    pk: int = 0
    root: int = 0
    began: datetime | None = None
    listed: bool = False

    # Only for Disqus and WordPress.
    words: str = ""  # see `words_fingerprint`
    is_stray: bool = False  # its page matched no article
    by_owner: bool = False

    def skip(self, why: str) -> None:
        self.status, self.skipped = Status.DELETED, why


@dataclass
class Contents:
    spool: IO[bytes]  # a temporary file of the import's own
    arrivals: list[Arrival] = field(default_factory=list)  # oldest first
    # Only export_comments writes these.
    closed: dict[str, bool] = field(default_factory=dict)  # by thread
    reports: dict[Arrival, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))
    blocks: list[tuple[Block, Arrival | None]] = field(default_factory=list)
    erased: list[str] = field(default_factory=list)
    hold_all: bool = False
    # Only for Disqus and WordPress.
    owners: Collection[str] = ()  # the owner's names and mail addresses there
    bad_dates: list[str] = field(default_factory=list)  # a sentence for each

    def put(self, details: dict[str, Any]) -> int:
        """Keep a comment's text and other fields. Returns what `get` needs to find them."""
        place = self.spool.seek(0, os.SEEK_END)
        pickle.dump(details, self.spool)
        return place

    def get(self, place: int) -> dict[str, Any]:
        self.spool.seek(place)
        details: dict[str, Any] = pickle.load(self.spool)
        return details
