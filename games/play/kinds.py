"""The kinds of game, and the one table of what each may do."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import EnumType, StrEnum
from typing import Any, Literal, Self

from . import machine_time

__all__ = [
    "ASK_DAILY",
    "DAILY_GRACE",
    "RIGHTS",
    "Origin",
    "Rights",
    "rights_of",
    "sealed",
    "unsealed_at",
]

# A try begun just before midnight has this long to finish before the board is made public.
DAILY_GRACE = timedelta(hours=1)
ASK_DAILY = "Give up your one try at the daily board?"


class _Choices(EnumType):
    """Lists an enumeration as Django's `TextChoices` does."""

    def __contains__(cls, value: object) -> bool:
        return value in cls.values

    @property
    def names(cls) -> list[str]:
        return list(cls._member_names_)

    @property
    def values(cls) -> list[str]:
        return [each.value for each in Origin]

    @property
    def labels(cls) -> list[str]:
        return [each.label for each in Origin]

    @property
    def choices(cls) -> list[tuple[str, str]]:
        return list(zip(cls.values, cls.labels, strict=True))


class Origin(StrEnum, metaclass=_Choices):
    """Where a game's mines came from, with a label for the owner's pages."""

    label: str

    def __new__(cls, value: str, label: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.label = value, label
        return member

    FRESH = "fresh", "Laid at its first uncover"
    RETRY = "retry", "A board played before"
    GONE_BACK = "gone-back", "Played on from a position"
    IMPORT = "import", "Imported"
    UPLOAD = "upload", "Played in another program"
    DAILY = "daily", "The daily board"
    EXTRA_TRY = "extra-try", "A later try, from another device"
    PAST_DAILY = "past-daily", "A past daily board"
    CHALLENGE = "challenge", "A challenge"
    RACE = "race", "A race"


@dataclass(frozen=True)
class Rights:
    table: Literal["level", "day", "challenge", "race", ""] = ""  # where it ranks
    unranked: str = ""  # with no public table, completes "Not ranked: ..."
    about: str = ""  # said under the board
    credit: str = "Played by"  # before the player's name on the run's page
    counted: bool = False  # in the player's statistics
    one_try: bool = False  # leaving it spends the try, and is never a mere restart
    ask: str = ""  # always asked before it is left
    help: bool = True  # hints and odds
    pause: bool = True
    public: bool = True  # at the end it shows its mines, and has a replay, retry and Go back
    sealed_because: str = ""  # why it is not public
    penalty: int = 0  # milliseconds that a mine costs, where it does not end the game


RIGHTS: dict[str, Rights] = {
    Origin.FRESH: Rights("level", counted=True),
    Origin.RETRY: Rights(
        unranked="this board had been played before", about="A board played before, unranked."
    ),
    Origin.GONE_BACK: Rights(
        unranked="it was played on from an earlier game",
        about="Playing on from an earlier game, unranked.",
    ),
    Origin.IMPORT: Rights(
        unranked="the board was imported",
        about="Imported board: its first uncover is not protected.",
    ),
    Origin.UPLOAD: Rights(unranked="it was played in another program", credit="Uploaded by"),
    Origin.DAILY: Rights("day", counted=True, one_try=True),
    Origin.EXTRA_TRY: Rights(unranked="you had an earlier try on another device", one_try=True),
    Origin.PAST_DAILY: Rights(unranked="the board is a past day’s"),
    Origin.CHALLENGE: Rights(
        "challenge",
        unranked="it counts in its challenge only",
        about="A challenge: one try, with no hints and no pause.",
        one_try=True,
        ask="Give up your one try at this challenge?",
        help=False,
        pause=False,
    ),
    Origin.RACE: Rights(
        "race",
        unranked="it counts in its race only",
        about="A race: a mine costs ten seconds.",
        one_try=True,
        help=False,
        pause=False,
        penalty=10_000,
    ),
}
_SECRET: dict[str, Any] = {"help": False, "pause": False, "public": False}
_SECRET_DAILY: dict[str, Any] = _SECRET | {
    "sealed_because": "This is a try at a daily board that others can still play. "
    "Its replay and files open at 01:00 UTC, an hour after its day ends."
}
# While a daily board or a race is still on.
_WHILE_SEALED: dict[str, Rights] = {
    origin: replace(rights, **_SECRET_DAILY) for origin, rights in RIGHTS.items()
} | {
    Origin.DAILY: replace(RIGHTS[Origin.DAILY], **_SECRET_DAILY, ask=ASK_DAILY),
    Origin.RACE: replace(
        RIGHTS[Origin.RACE],
        **_SECRET,
        ask="Leave the race?",
        sealed_because="This race is still on. Its replays open when it ends.",
    ),
}


def rights_of(origin: str, is_sealed: bool) -> Rights:
    return (_WHILE_SEALED if is_sealed else RIGHTS)[origin]


def unsealed_at(day: date) -> datetime:
    """When a day's board becomes public, and its table closes."""
    return datetime.combine(day + timedelta(days=1), time(), UTC) + DAILY_GRACE


def sealed(day: date | None) -> bool:
    """Whether a day's board must still be kept secret."""
    return day is not None and machine_time.date_and_time() < unsealed_at(day)
