"""The moves of one request, with what its page had seen."""

from dataclasses import dataclass

from .notation import Move

__all__ = ["Batch"]

TAP = "tap"  # a plain click: what it means depends on the square and the mode
QUESTION = "question"  # lifts any flag and leaves a question mark, which "unflag" clears


@dataclass(frozen=True)
class Batch:
    moves: list[Move]
    game: str | None  # the id of the game that the page showed
    rev: int | None  # how many moves it had seen
    flag_mode: bool | None
    tab: str = ""  # script numbers a tab's moves; `seq` is the number of the first one here
    seq: int = 0
    seen: tuple[int, ...] = ()  # on a shared board, the page's `rev` as each move was pressed
    # With another request in flight, the `rev` that its answer should bring. The page draws this
    # one's answer only from there.
    after: int | None = None

    def is_behind(self, rev: int) -> bool:
        """Whether the page will have missed changes to a game that stands at `rev`."""
        return rev not in (self.rev, self.after)
