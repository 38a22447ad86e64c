from .daily import DailyBoard
from .runs import MoveChunk, Origin, Outcome, Run, sealed, unsealed_at
from .scores import DisplayName, Entry

__all__ = [
    "DailyBoard",
    "DisplayName",
    "Entry",
    "MoveChunk",
    "Origin",
    "Outcome",
    "Run",
    "sealed",
    "unsealed_at",
]
