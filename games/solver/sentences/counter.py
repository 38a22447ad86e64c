"""The steps that speak of the mine counter."""

from collections.abc import Iterator

from games.solver.steps import ReasonStep

from .shared import Shared

__all__: list[str] = []


class Counter(Shared):
    def _about_counter(self, step: ReasonStep) -> Iterator[str]:
        t, need = self.t, step.counts["need"]
        if not step.groups:
            yield from self._counter(step)
        if need > 0:
            yield t.ngettext(
                # Translators: Hidden mines are those that are not found yet.
                "%(count)s mine is still hidden.",
                "%(count)s mines are still hidden.",
                need,
            ) % {"count": need}
        elif not need and step.kind != "counter-ask":
            # Translators: Hidden mines are those that are not found yet.
            yield t.gettext("No mine is still hidden.")
        if len(step.groups) > 1:
            yield self._together(step)
        else:
            yield from map(self._holds, step.groups)
        match step.kind:
            case "counter-ask":
                yield t.gettext("What does that tell you about the covered squares?")
            case "counter-safe" if step.groups:
                yield t.gettext("That uses up all the hidden mines.")
            case "counter-mines":
                yield from self._counter_fills(step)
            case "counter-too-many":
                yield t.gettext("That is more mines than the board has.")
            case "counter-too-few":
                yield from self._room(step)
                yield t.gettext("So some of the board’s mines would have nowhere to go.")
        yield from self._outcome(step)

    def _counter(self, step: ReasonStep) -> Iterator[str]:
        t, total = self.t, step.counts["number"]
        # Translators: The mine counter is the figure above the board.
        yield t.gettext("Use the mine counter.")
        yield t.ngettext(
            "The board has %(count)s mine in all.", "The board has %(count)s mines in all.", total
        ) % {"count": total}
        found = total - step.counts["need"]
        if step.squares("supposed-mine"):
            yield t.ngettext(
                # Translators: The test supposes something, to show that it is impossible.
                "In this test, %(count)s mine is found.",
                "In this test, %(count)s mines are found.",
                found,
            ) % {"count": found}
        elif found:
            yield t.ngettext(
                "%(count)s mine is already found.", "%(count)s mines are already found.", found
            ) % {"count": found}
        yield from self._doubts(step)

    def _together(self, step: ReasonStep) -> str:
        t, count = self.t, sum(group.mines for group in step.groups)
        bounds = {group.bound for group in step.groups}
        if "least" in bounds:
            text = t.ngettext(
                # Translators: %(sum)s gives the mines under each letter, as in "1 (A) + 2 (B)".
                "Together, the squares with letters hold at least %(count)s mine: %(sum)s.",
                "Together, the squares with letters hold at least %(count)s mines: %(sum)s.",
                count,
            )
        elif "most" in bounds:
            text = t.ngettext(
                # Translators: %(sum)s gives the mines under each letter, as in "1 (A) + 2 (B)".
                "Together, the squares with letters hold at most %(count)s mine: %(sum)s.",
                "Together, the squares with letters hold at most %(count)s mines: %(sum)s.",
                count,
            )
        else:
            text = t.ngettext(
                # Translators: %(sum)s gives the mines under each letter, as in "1 (A) + 2 (B)".
                "Together, the squares with letters hold exactly %(count)s mine: %(sum)s.",
                "Together, the squares with letters hold exactly %(count)s mines: %(sum)s.",
                count,
            )
        terms = " + ".join(
            f"{group.mines}\N{NO-BREAK SPACE}({group.letter})" for group in step.groups
        )
        return text % {"count": count, "sum": terms}

    def _counter_fills(self, step: ReasonStep) -> Iterator[str]:
        count = len(step.squares("mine", "if-mine"))
        if step.groups:
            yield from self._elsewhere(count)
            return
        yield self.t.ngettext(
            "Only %(count)s square on the board could still be a mine.",
            "Only %(count)s squares on the board could still be mines.",
            count,
        ) % {"count": count}
