"""The kinds of game, and the one table of what each may do."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import EnumType, StrEnum
from typing import Any, Literal, Self

from . import machine_time
from .marking import gettext_noop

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
ASK_DAILY = gettext_noop("Give up your one try at the daily board?")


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
    TOGETHER = "together", "A shared board"
    OFFLINE = "offline", "Played offline"


@dataclass(frozen=True)
class Rights:
    """Its sentences are in English. Translate them where they are shown."""

    table: Literal["level", "day", "challenge", "race", ""] = ""  # where it ranks
    unranked: str = ""  # why it is in no public table
    about: str = ""  # said under the board
    credit: str = "Played by"  # `byline` without its name
    counted: bool = False  # in the player's statistics
    one_try: bool = False  # leaving it spends the try, and is never a mere restart
    ask: str = ""  # always asked before it is left
    help: bool = True  # hints and odds
    pause: bool = True
    public: bool = True  # at the end it shows its mines, and has a replay, retry and Undo
    sealed_because: str = ""  # why it is not public
    penalty: int = 0  # milliseconds that a mine costs, where it does not end the game
    byline: str = gettext_noop("Played by %(name)s")  # on the run's page
    shared: bool = False  # several people play it at once, so the session only points to it


RIGHTS: dict[str, Rights] = {
    Origin.FRESH: Rights("level", counted=True),
    Origin.RETRY: Rights(
        unranked=gettext_noop("This board had been played before."),
        about=gettext_noop(
            "This board has been played before, so the game does not count in the score tables."
        ),
    ),
    Origin.GONE_BACK: Rights(
        unranked=gettext_noop("This game started from the middle of an earlier one."),
        about=gettext_noop(
            "You are playing on from an earlier game. This does not count in the score tables."
        ),
    ),
    Origin.IMPORT: Rights(
        unranked=gettext_noop("This board was imported."),
        about=gettext_noop("This board was imported, so even your first square can be a mine."),
    ),
    Origin.UPLOAD: Rights(
        unranked=gettext_noop("This game was played in another program."),
        credit="Uploaded by",
        byline=gettext_noop("Uploaded by %(name)s"),
    ),
    Origin.OFFLINE: Rights(unranked=gettext_noop("This game was played offline.")),
    Origin.DAILY: Rights("day", counted=True, one_try=True),
    Origin.EXTRA_TRY: Rights(
        unranked=gettext_noop("The player had already tried this board on another device."),
        one_try=True,
    ),
    Origin.PAST_DAILY: Rights(unranked=gettext_noop("This daily board was played after its day.")),
    Origin.CHALLENGE: Rights(
        "challenge",
        unranked=gettext_noop("This game counts only in its challenge."),
        about=gettext_noop("This is a challenge. You have one try, with no hints."),
        one_try=True,
        ask=gettext_noop("Give up your one try at this challenge?"),
        help=False,
    ),
    Origin.RACE: Rights(
        "race",
        unranked=gettext_noop("This game counts only in its race."),
        about=gettext_noop("This is a race. If you hit a mine, you wait ten seconds and play on."),
        one_try=True,
        help=False,
        pause=False,
        penalty=10_000,
    ),
    Origin.TOGETHER: Rights(
        "race",
        unranked=gettext_noop("This board was played together with friends."),
        about=gettext_noop(
            "You all play this one board. Tap a number to point at it for the others. "
            "If you hit a mine, you wait ten seconds and play on."
        ),
        one_try=True,
        help=False,
        pause=False,
        penalty=10_000,
        byline=gettext_noop("Played by %(name)s and friends"),
        shared=True,
    ),
}
_SECRET: dict[str, Any] = {"help": False, "public": False}
_SECRET_DAILY: dict[str, Any] = _SECRET | {
    "sealed_because": gettext_noop(
        "Other people can still play this daily board, so its mines are secret. "
        "You can watch the replay from 01:00 UTC, one hour after its day ends."
    )
}
# While a daily board or a race is still on.
_WHILE_SEALED: dict[str, Rights] = {
    origin: replace(rights, **_SECRET_DAILY) for origin, rights in RIGHTS.items()
} | {
    Origin.DAILY: replace(RIGHTS[Origin.DAILY], **_SECRET_DAILY, ask=ASK_DAILY),
    Origin.RACE: replace(
        RIGHTS[Origin.RACE],
        **_SECRET,
        ask=gettext_noop("Leave the race?"),
        sealed_because=gettext_noop("This race is still on. You can watch replays when it ends."),
    ),
    Origin.TOGETHER: replace(
        RIGHTS[Origin.TOGETHER],
        **_SECRET,
        ask=gettext_noop("Leave this board? Your friends can play on without you."),
        sealed_because=gettext_noop("Your friends are still playing this board."),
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
