"""How the board reaches a challenge or a race, which are built on top of it.

Each registers a `Contest` for its origin in `ready()`. A game and its run hold the contest's id.
"""

from typing import TYPE_CHECKING, NamedTuple

from django.http import HttpRequest, HttpResponse

from .play.moves import take_moves

if TYPE_CHECKING:
    from clearfield.identity.sessions import SessionStore

    from .engine import Square
    from .markup import Note
    from .play.batch import Batch
    from .play.moves import Layouts, Turn
    from .play.state import Play
    from .play.taps import Habits

__all__ = ["Contest", "contest_for", "register"]


class Contest:
    """These defaults do nothing, and serve every game that is in no challenge or race."""

    def is_sealed(self, contest_id: str) -> bool:
        """Whether its board must still be kept secret."""
        return False

    def refresh(self, play: "Play") -> None:
        """Bring a game that was just read from the session up to date. Writes nothing."""

    def take(
        self, play: "Play", batch: "Batch", now: int, layouts: "Layouts | None", habits: "Habits"
    ) -> "Turn":
        """Make a batch's moves, under the session's lock."""
        return take_moves(play, batch, now, layouts, habits)

    def take_without_lock(
        self, session: "SessionStore", play: "Play", batch: "Batch", habits: "Habits"
    ) -> "Turn | None":
        """Make a batch's moves and save them, or do nothing and leave them to `take`."""
        return None

    def answer(self, request: HttpRequest, turn: "Turn") -> HttpResponse | None:
        """Its own answer to a turn, in place of the board's."""
        return None

    def notes(self, play: "Play") -> "dict[Square, Note]":
        """What it draws on the squares."""
        return {}

    def record(self, play: "Play", player: str) -> None:
        """Note a turn, in its transaction."""

    def leave(self, play: "Play") -> None:
        """Note that the game is being replaced, in that transaction."""

    def strip(self, play: "Play") -> str:
        """HTML for above the board."""
        return ""

    def result(self, request: HttpRequest, play: "Play") -> str:
        """HTML for the result card."""
        return ""


class Company(NamedTuple):
    """What the game's page shows of the room that its visitor is in."""

    strip: str = ""  # HTML for above the board
    action: str = ""  # the result card's main button, after a round
    story: str = ""  # HTML for that card
    reload_in: int = 0  # seconds until a page with no script looks for the next round


class Host:
    """A room reaches its members whatever they are playing. These defaults do nothing."""

    def arrive(self, request: HttpRequest) -> None:
        """Called before the game's page is read. It may make a round the visitor's game."""

    def company(self, request: HttpRequest, play: "Play") -> Company:
        return Company()


host = Host()
_NONE = Contest()
_registry: dict[str, Contest] = {}


def register(origin: str, contest: Contest) -> None:
    _registry[origin] = contest


def has_contest(origin: str) -> bool:
    return origin in _registry


def contest_for(origin: str) -> Contest:
    return _registry.get(origin, _NONE)
