"""The steps of a proof, as whole sentences in a translator's language.

A sentence names a square only by its mark, and gives no direction: a phone may draw the board on
its side. A sentence that shows no count is chosen by `== 1`, since in some languages the first
plural form also serves for 21.
"""

from collections.abc import Iterator

from games.solver.steps import ReasonStep

from .counter import Counter
from .numbers import Numbers
from .remarks import Remarks

__all__: list[str] = []


class Words(Numbers, Counter, Remarks):
    """`Words(translator).step(step)` words one step. Without a translator, it is in English."""

    def step(self, step: ReasonStep) -> str:
        return self.join(self.sentences(step))

    def sentences(self, step: ReasonStep) -> Iterator[str]:
        match step.kind:
            case "safe" | "mines" | "group" | "too-many" | "too-few" | "ask":
                yield from self._about_number(step)
            case kind if kind.startswith("counter"):
                yield from self._about_counter(step)
            case "suppose-mine" | "suppose-safe" | "so-mine" | "so-safe":
                yield from self._supposition(step)
            case "easy-mines" | "omitted" | "unexplained" | "answer":
                yield from self._summary(step)
            case _:
                yield from self.remark(step)
        if step.counts.get("to-do"):
            yield from self._to_do(step)

    def _supposition(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        if step.kind == "suppose-mine":
            # Translators: The test supposes something, to show that it is impossible.
            text = t.gettext("As a test, suppose that the square marked “!” is a mine.")
        elif step.kind == "suppose-safe":
            # Translators: The test supposes something, to show that it is impossible.
            text = t.gettext("As a test, suppose that the ticked square is safe.")
        else:
            # Translators: The test supposes something, to show that it is impossible.
            yield t.gettext("The test failed, so the opposite of what we supposed is true.")
            yield from self._facts(step)
            return
        yield self.at(text, step.squares("if-mine", "if-safe"))
        yield t.gettext("The next steps show what would go wrong.")
        # Translators: The test supposes something, to show that it is impossible.
        yield t.gettext("Marks in a dashed box belong to the test, so do not play them.")

    def _summary(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        if step.kind == "easy-mines":
            yield t.gettext("Start with the easy mines.")
            # Translators: Such as a 2 that touches just two covered squares.
            yield t.gettext("Each circled number has as many covered squares as mines around it.")
            yield from self._outcome(step)
            return
        if step.kind == "answer":
            yield t.gettext("Here is all that these steps found.")
        elif step.kind == "omitted":
            yield t.gettext("The whole reason is long, so this part is skipped.")
        else:
            yield t.gettext("The reason is too long to show in simple steps.")
            if step.counts["counter"]:
                yield t.gettext("The computer checked every way to place all the board’s mines.")
            elif numbers := step.squares("number"):
                text = t.gettext("The computer checked every way to fit the circled numbers.")
                yield self.at(text, numbers)
        yield from self._facts(step)

    def _to_do(self, step: ReasonStep) -> Iterator[str]:
        if mines := step.squares("mine"):
            # Translators: This follows "The square marked “!” is a mine", or its plural.
            yield self.t.gettext("Flag it.") if len(mines) == 1 else self.t.gettext("Flag them.")
