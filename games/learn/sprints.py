"""Practice boards that must be cleared in few moves."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext

from .attempts import Progress, Verdict
from .drawings import Drawing
from .judge import Lesson

__all__: list[str] = []


@dataclass(frozen=True)
class Sprint(Lesson):
    goal: int = 0  # the fewest moves that clear it
    flagless: bool = False
    counts_moves = True

    @classmethod
    def of(
        cls, slug: str, title: str, task: str, board: str, goal: int, *, flagless: bool = False
    ) -> "Sprint":
        return cls(
            slug, title, task, task, Drawing.of(board), "", "", "", goal=goal, flagless=flagless
        )

    def ending(self, progress: Progress) -> Verdict | None:
        if progress.game.phase != "won":
            return None
        if self.flagless and (progress.game.flags or progress.chorded):
            text = gettext("Press Reset, and try with no flags.")
        elif progress.moves > self.goal:
            text = ngettext(
                "This board can be cleared in %(count)s move. Press Reset, and try again.",
                "This board can be cleared in %(count)s moves. Press Reset, and try again.",
                self.goal,
            ) % {"count": self.goal}
        else:
            return Verdict("done", gettext("Well done."), gettext("There is no shorter way."))
        return Verdict("guess", gettext("Not done yet."), text)

    def meters(self, progress: Progress) -> dict[str, int]:
        # Translators: The number of moves in which a practice board should be cleared.
        return {gettext("Moves"): progress.moves, gettext("Goal"): self.goal}
