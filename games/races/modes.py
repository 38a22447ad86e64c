"""The ways to play a round. Each registers its `Mode` in `ready()`."""

from abc import ABC, abstractmethod

from django.http import HttpRequest

from games.play.state import Play

from .models import Race, Racer

__all__: list[str] = []


class Mode(ABC):
    joins_late = False  # whether a seat can be taken, or taken again, in the middle of a round

    def begin(self, race: Race) -> None:  # noqa: B027
        """Called in the transaction that starts a round, before anyone has a seat."""

    @abstractmethod
    def play_for(self, race: Race, racer: Racer) -> Play:
        """The game for a seat that is being taken. Its id is `racer.game`."""

    @abstractmethod
    def outcome(self, race: Race) -> str:
        """One sentence on a round that is over."""

    @abstractmethod
    def results(self, request: HttpRequest, race: Race) -> str:
        """HTML for the room's page, on a round that is over."""


registry: dict[str, Mode] = {}


def register(name: str, mode: Mode) -> None:
    registry[name] = mode
