"""An entry's place in its table, at a cost that does not grow with the table.

Counting stops after a thousand entries. Further down, only a sample is counted: the one player
in ten, in a hundred or in a thousand whose id hashes into it.
"""

from dataclasses import dataclass
from zlib import crc32

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db import connection

from games.models import Entry

EXACT = 1000
SAMPLES = (10, 100, 1000)

# The ORM cannot compare two columns as one value, which is what lets the index stop the count.
_AHEAD = """
    SELECT COUNT(*) FROM (
        SELECT 1 FROM games_entry WHERE table_key = %s AND (merit, ended) < (%s, %s) {}
        ORDER BY merit, ended LIMIT {}
    ) AS ahead
"""


@dataclass(frozen=True)
class Place:
    number: int
    exact: bool = True

    def __str__(self) -> str:
        """In English, for programs. Pages put `number` into a sentence of their own."""
        words = f"{self.number:,}{str(ordinal(self.number))[-2:]}"
        return words if self.exact else f"about {words}"


def sample_of(player: str) -> int:
    lot = crc32(player.encode()) % SAMPLES[-1]
    for sample in SAMPLES:
        lot -= SAMPLES[-1] // sample
        if lot < 0:
            return sample
    return 1


def place_of(entry: Entry) -> Place:
    if (ahead := _ahead(entry)) < EXACT:
        return Place(ahead + 1)
    # The finest sample that can be counted to the end; it is never below what is known already.
    for sample in SAMPLES:
        counted = _ahead(entry, sample)
        ahead = max(ahead, counted * sample)
        if counted < EXACT:
            break
    return Place(max(round(ahead, 2 - len(str(ahead))), EXACT + EXACT // 10), exact=False)


def _ahead(entry: Entry, sample: int | None = None) -> int:
    # No coarser sample could take over from the last, so that one is counted in full.
    most = EXACT**2 if sample == SAMPLES[-1] else EXACT
    query = _AHEAD.format(f"AND sample = {sample}" if sample else "", most)
    ended = connection.ops.adapt_datetimefield_value(entry.ended)
    with connection.cursor() as cursor:
        cursor.execute(query, [entry.table_key, entry.merit, ended])
        return int(cursor.fetchone()[0])
