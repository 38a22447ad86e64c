"""How much one address may store in a day. Each is well above what a large school uses."""

from dataclasses import dataclass

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from .addresses import address_hash
from .limits import Limit

__all__: list[str] = []

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Budget:
    name: str
    most: int
    what: str  # its name in the docs
    told: StrOrPromise

    def spend(self, request: HttpRequest, amount: int = 1) -> None:
        """Count what the request stores, or raise a 429 `Refusal` if the budget is used up.

        It is counted once the transaction has ended. A whole school shares the count's row, so
        holding that beside a room's or a player's lock could deadlock on PostgreSQL.
        """
        limit, address = (
            Limit(self.name, self.most, DAY, self.what, self.told),
            address_hash(request),
        )
        limit.check(address)
        transaction.on_commit(lambda: limit.add(address, amount), robust=True)


VISITORS = Budget(
    "day-visitors",
    50_000,
    "New visitors",
    gettext_lazy("Too many new visitors have come from your network."),
)
GAMES = Budget(
    "day-games",
    100_000,
    "New games, puzzles and challenges",
    gettext_lazy("Your network has started too many games today."),
)
LOGS = Budget(
    "day-logs",
    100_000_000,
    "Bytes of moves in uploads, offline games and very long games",
    gettext_lazy("Your network has sent too many games today."),
)
SHARED_MOVES = Budget(
    "day-shared",
    2_000_000,
    "Moves on shared boards",
    gettext_lazy("Your network has sent too many games today."),
)
ROOMS = Budget(
    "day-rooms", 5000, "New rooms", gettext_lazy("Your network has made too many rooms today.")
)
ACCOUNTS = Budget(
    "day-accounts",
    3000,
    "New accounts",
    gettext_lazy(
        "Too many players on your network have saved their progress today. "
        "Your games are still in this browser."
    ),
)
