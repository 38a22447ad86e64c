"""English words that reviews, replays and imports offered."""

from games.play.kinds import Origin, rights_of

__all__ = ["SEALED", "counted", "duration"]

SEALED = rights_of(Origin.DAILY, True).sealed_because


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(milliseconds: int) -> str:
    seconds = milliseconds // 1000
    if seconds < 120:
        return counted(seconds, "second")
    return counted(seconds // 60, "minute") if seconds < 7200 else counted(seconds // 3600, "hour")
