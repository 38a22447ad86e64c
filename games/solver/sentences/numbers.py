"""The steps that speak of one circled number."""

from collections.abc import Iterator

from games.solver.steps import ReasonStep

from .shared import Shared

__all__: list[str] = []


class Numbers(Shared):
    def _about_number(self, step: ReasonStep) -> Iterator[str]:
        t, counts = self.t, step.counts
        parts = step.groups[:-1] if step.kind == "group" else step.groups
        if step.kind == "group" and counts.get("supposing"):
            # Translators: The test supposes something, to show that it is impossible.
            yield t.gettext("This is still part of the test.")
        yield from self._doubts(step)
        yield from self._touches(step)
        if step.kind == "ask" and not counts["need"]:
            # Translators: "It" is the circled number, from the sentence before.
            yield t.gettext("How many more mines does it need?")
            return
        if counts["number"] > counts["need"] > 0:
            text = t.ngettext(
                # Translators: "It" is the circled number, from the sentence before.
                "It needs %(count)s more mine.",
                "It needs %(count)s more mines.",
                counts["need"],
            )
            yield text % {"count": counts["need"]}
        yield from map(self._holds, parts)
        match step.kind:
            case "ask" if counts["need"] == 1:
                yield t.gettext("Where could that mine be?")
            case "ask":
                yield t.gettext("Where could those mines be?")
            case "group":
                yield from self._bounds(step)
            case "safe":
                if parts:
                    yield t.gettext("That gives the circled number all the mines that it needs.")
                elif counts["number"]:
                    # Translators: "It" is the circled number, from the sentence before.
                    yield t.gettext("It needs no more mines.")
                yield from self._outcome(step)
            case "mines":
                yield from self._no_choice(step)
                yield from self._outcome(step)
            case "too-many":
                yield t.gettext("That is too many mines for the circled number.")
            case "too-few":
                yield from self._room(step)
                yield t.gettext("So the circled number could not get enough mines.")

    def _touches(self, step: ReasonStep) -> Iterator[str]:
        t, shown = self.t, step.counts["number"]
        found = shown - step.counts["need"]
        if not shown and not found:
            # Translators: A blank square is uncovered and shows no number.
            yield self.at(t.gettext("The circled square is blank."), step.squares("number"))
            if step.kind != "ask":
                yield t.gettext("A blank square touches no mines.")
            return
        if found and step.counts.get("supposing"):
            text = t.ngettext(
                # Translators: The test supposes something, to show that it is impossible.
                "In this test, the circled %(number)s touches %(count)s mine.",
                "In this test, the circled %(number)s touches %(count)s mines.",
                found,
            )
        elif found:
            text = t.ngettext(
                # Translators: %(number)s is the digit in a square with a circle round it.
                "The circled %(number)s already touches %(count)s mine.",
                "The circled %(number)s already touches %(count)s mines.",
                found,
            )
        else:
            text = t.ngettext(
                # Translators: %(number)s is the digit in a square with a circle round it.
                "The circled %(number)s needs %(count)s mine.",
                "The circled %(number)s needs %(count)s mines.",
                shown,
            )
        yield text % {"number": self.named(shown, step.squares("number")), "count": found or shown}

    def _bounds(self, step: ReasonStep) -> Iterator[str]:
        t, group, rest = self.t, step.groups[-1], step.counts["rest"]
        count, letter = group.mines, {"letter": group.letter}
        if group.bound == "most":
            # Translators: %(letter)s is a capital letter written on several squares.
            yield t.gettext("The circled number touches every square marked %(letter)s.") % letter
            text = t.ngettext(
                # Translators: %(letter)s is a capital letter written on several squares.
                "So the squares marked %(letter)s hold at most %(count)s mine.",
                "So the squares marked %(letter)s hold at most %(count)s mines.",
                count,
            )
        else:
            if rest:
                yield self._besides(step)
            elif len(step.groups) > 1:
                # Translators: "It" is the circled number, from the sentence before.
                yield t.gettext("Only squares with letters could hold the mines that it needs.")
            elif step.counts["need"] == 1:
                yield t.gettext("Only the squares marked %(letter)s could hold that mine.") % letter
            else:
                text = t.gettext("Only the squares marked %(letter)s could hold those mines.")
                yield text % letter
            if group.bound == "least":
                text = t.ngettext(
                    # Translators: %(letter)s is a capital letter written on several squares.
                    "So the squares marked %(letter)s hold at least %(count)s mine.",
                    "So the squares marked %(letter)s hold at least %(count)s mines.",
                    count,
                )
            else:
                text = t.ngettext(
                    # Translators: %(letter)s is a capital letter written on several squares.
                    "So the squares marked %(letter)s hold exactly %(count)s mine.",
                    "So the squares marked %(letter)s hold exactly %(count)s mines.",
                    count,
                )
        yield text % {"letter": self.named(group.letter, group.squares), "count": count}

    def _no_choice(self, step: ReasonStep) -> Iterator[str]:
        t, counts, count = self.t, step.counts, len(step.squares("mine", "if-mine"))
        if step.groups:
            yield from self._elsewhere(count)
            return
        if counts["need"] < counts["number"] or counts.get("narrowed"):
            text = t.ngettext(
                # Translators: "It" is the circled number, from the sentence before.
                "It touches only %(count)s square that could still be a mine.",
                "It touches only %(count)s squares that could still be mines.",
                count,
            )
        else:
            text = t.ngettext(
                # Translators: "It" is the circled number, from the sentence before.
                "It touches only %(count)s covered square.",
                "It touches only %(count)s covered squares.",
                count,
            )
        yield text % {"count": count}
