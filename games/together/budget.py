"""A shared board's log is a row for each step, so an address's budget pays for it."""

from collections.abc import Sequence

from django.http import HttpRequest

from clearfield.web import budgets
from clearfield.web.http import Refusal

from .models import LogEntry
from .rules import Step

__all__: list[str] = []

# Whoever makes each hundredth step pays for the hundred, which spares most moves a write.
BLOCK = 100


def pay(request: HttpRequest, race_id: str, seat: int, steps: Sequence[Step]) -> None:
    """With the budget used up, play goes on and only the replay is lost. Call it outside a lock."""
    for step in steps:
        if step.seat == seat and not step.rev % BLOCK:
            try:
                budgets.SHARED_MOVES.spend(request, BLOCK)
            except Refusal:
                LogEntry.objects.filter(board=race_id, rev__lte=step.rev - BLOCK).delete()
