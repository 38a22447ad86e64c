"""The steps of a proof, as whole sentences in a translator's language.

A sentence names a square only by its mark, and gives no direction: a phone may draw the board on
its side. A sentence that shows no count is chosen by `== 1`, since in some languages the first
plural form also serves for 21.
"""

import re
from collections.abc import Iterator
from gettext import NullTranslations
from itertools import groupby

from .remarks import Remarks, Translator
from .steps import Explanation, Group, ReasonStep, Squares

__all__ = ["Words"]

_MOST_PLACES = 8
_MARK = re.compile(r"(ticked|circled|crossed-out) \w+|marked “.”|(your|That) square")
_NAMELESS = (None, "one-number", "two-numbers", "chain", "counter", "chording")


class Words(Remarks):
    """`Words(translator).step(step)` words one step. Without a translator, it is in English."""

    def __init__(self, translator: Translator | None = None) -> None:
        self.t = translator or NullTranslations()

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

    def _about_number(self, step: ReasonStep) -> Iterator[str]:
        t, counts = self.t, step.counts
        parts = step.groups[:-1] if step.kind == "group" else step.groups
        if step.kind == "group" and counts.get("supposing"):
            yield t.gettext("Keep supposing.")
        yield from self._doubts(step)
        yield from self._touches(step)
        if step.kind == "ask" and not counts["need"]:
            yield t.gettext("How many more mines does it need?")
            return
        if counts["number"] > counts["need"] > 0:
            # Translators: "It" is the circled number.
            text = t.ngettext(
                "It needs %(count)s more.", "It needs %(count)s more.", counts["need"]
            )
            yield text % {"count": counts["need"]}
        yield from map(self._holds, parts)
        match step.kind:
            case "ask":
                yield t.gettext("Which squares can it choose from?")
            case "group":
                yield from self._bounds(step)
            case "safe":
                if parts:
                    yield t.gettext("That gives the circled number all the mines that it needs.")
                elif counts["number"]:
                    yield t.gettext("That is all that it needs.")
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
            yield self.at(t.gettext("The circled square is blank."), step.squares("number"))
            if step.kind != "ask":
                yield t.gettext("A blank square touches no mines.")
            return
        if found:
            # Translators: %(number)s is the digit in a square that has a circle drawn round it.
            text = t.ngettext(
                "The circled %(number)s already touches %(count)s mine.",
                "The circled %(number)s already touches %(count)s mines.",
                found,
            )
        else:
            text = t.ngettext(
                "The circled %(number)s needs %(count)s mine.",
                "The circled %(number)s needs %(count)s mines.",
                shown,
            )
        yield text % {"number": self.named(shown, step.squares("number")), "count": found or shown}

    def _doubts(self, step: ReasonStep) -> Iterator[str]:
        if step.counts.get("doubted"):
            yield self.t.gettext("Only flags that are certain count as mines here.")

    def _holds(self, group: Group) -> str:
        t, count = self.t, group.mines
        if group.bound == "least":
            # Translators: %(letter)s is a capital letter that is written on two or more squares.
            text = t.ngettext(
                "The squares marked %(letter)s hold at least %(count)s mine.",
                "The squares marked %(letter)s hold at least %(count)s mines.",
                count,
            )
        elif group.bound == "most":
            text = t.ngettext(
                "The squares marked %(letter)s hold at most %(count)s mine.",
                "The squares marked %(letter)s hold at most %(count)s mines.",
                count,
            )
        else:
            text = t.ngettext(
                "The squares marked %(letter)s hold exactly %(count)s mine.",
                "The squares marked %(letter)s hold exactly %(count)s mines.",
                count,
            )
        return text % {"letter": group.letter, "count": count}

    def _bounds(self, step: ReasonStep) -> Iterator[str]:
        t, group, rest = self.t, step.groups[-1], step.counts["rest"]
        count, letter = group.mines, {"letter": group.letter}
        if group.bound == "most":
            yield t.gettext("The circled number touches every square marked %(letter)s.") % letter
            text = t.ngettext(
                "So the squares marked %(letter)s hold at most %(count)s mine.",
                "So the squares marked %(letter)s hold at most %(count)s mines.",
                count,
            )
        else:
            if rest:
                yield self._besides(rest)
            elif len(step.groups) > 1:
                yield t.gettext("The circled number has only squares with letters to choose from.")
            else:
                yield (
                    t.gettext("It has only the squares marked %(letter)s to choose from.") % letter
                )
            if group.bound == "least":
                text = t.ngettext(
                    "So the squares marked %(letter)s hold at least %(count)s mine.",
                    "So the squares marked %(letter)s hold at least %(count)s mines.",
                    count,
                )
            else:
                text = t.ngettext(
                    "So the squares marked %(letter)s hold exactly %(count)s mine.",
                    "So the squares marked %(letter)s hold exactly %(count)s mines.",
                    count,
                )
        yield text % {"letter": self.named(group.letter, group.squares), "count": count}

    def _besides(self, rest: int) -> str:
        return self.t.ngettext(
            "Besides the squares with letters, there is only %(count)s square to choose from.",
            "Besides the squares with letters, there are only %(count)s squares to choose from.",
            rest,
        ) % {"count": rest}

    def _no_choice(self, step: ReasonStep) -> Iterator[str]:
        t, counts, count = self.t, step.counts, len(step.squares("mine", "if-mine"))
        if step.groups:
            yield t.ngettext(
                "The circled number must get %(count)s mine somewhere else.",
                "The circled number must get %(count)s mines somewhere else.",
                count,
            ) % {"count": count}
        if step.groups or counts["need"] < counts["number"] or counts.get("narrowed"):
            # Translators: "It" is the circled number.
            text = t.ngettext(
                "It has only %(count)s other square to choose from.",
                "It has only %(count)s other squares to choose from.",
                count,
            )
        else:
            text = t.ngettext(
                "It touches only %(count)s covered square.",
                "It touches only %(count)s covered squares.",
                count,
            )
        yield text % {"count": count}

    def _room(self, step: ReasonStep) -> Iterator[str]:
        t, rest = self.t, step.counts["rest"]
        if step.groups:
            if rest:
                yield self._besides(rest)
            room = rest + sum(group.mines for group in step.groups)
            yield t.ngettext(
                "That makes room for only %(count)s mine.",
                "That makes room for only %(count)s mines.",
                room,
            ) % {"count": room}
        elif rest:
            yield t.ngettext(
                "But there is only %(count)s square to choose from.",
                "But there are only %(count)s squares to choose from.",
                rest,
            ) % {"count": rest}
        else:
            yield t.gettext("But there is no square to choose from.")

    def _about_counter(self, step: ReasonStep) -> Iterator[str]:
        t, need = self.t, step.counts["need"]
        if not step.groups:
            yield from self._counter(step)
        if need > 0:
            yield t.ngettext(
                "%(count)s mine is still hidden.", "%(count)s mines are still hidden.", need
            ) % {"count": need}
        elif not need and step.kind != "counter-ask":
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
        yield t.gettext("Use the mine counter.")
        yield t.ngettext(
            "The board has %(count)s mine in all.", "The board has %(count)s mines in all.", total
        ) % {"count": total}
        if found := total - step.counts["need"]:
            yield t.ngettext(
                "%(count)s mine is already found.", "%(count)s mines are already found.", found
            ) % {"count": found}
        yield from self._doubts(step)

    def _together(self, step: ReasonStep) -> str:
        t, count = self.t, sum(group.mines for group in step.groups)
        bounds = {group.bound for group in step.groups}
        if "least" in bounds:
            # Translators: %(sum)s gives the mines under each letter, such as "1 (A) + 2 (B)".
            text = t.ngettext(
                "Together, the squares with letters hold at least %(count)s mine: %(sum)s.",
                "Together, the squares with letters hold at least %(count)s mines: %(sum)s.",
                count,
            )
        elif "most" in bounds:
            text = t.ngettext(
                "Together, the squares with letters hold at most %(count)s mine: %(sum)s.",
                "Together, the squares with letters hold at most %(count)s mines: %(sum)s.",
                count,
            )
        else:
            text = t.ngettext(
                "Together, the squares with letters hold exactly %(count)s mine: %(sum)s.",
                "Together, the squares with letters hold exactly %(count)s mines: %(sum)s.",
                count,
            )
        terms = " + ".join(
            f"{group.mines}\N{NO-BREAK SPACE}({group.letter})" for group in step.groups
        )
        return text % {"count": count, "sum": terms}

    def _counter_fills(self, step: ReasonStep) -> Iterator[str]:
        t, count = self.t, len(step.squares("mine", "if-mine"))
        if step.groups:
            yield t.ngettext(
                "%(count)s mine must be somewhere else.",
                "%(count)s mines must be somewhere else.",
                count,
            ) % {"count": count}
        yield t.ngettext(
            "The board has only %(count)s other square to choose from.",
            "The board has only %(count)s other squares to choose from.",
            count,
        ) % {"count": count}

    def _supposition(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        if step.kind == "suppose-mine":
            text = t.gettext("Suppose that the square marked “!” is a mine.")
        elif step.kind == "suppose-safe":
            text = t.gettext("Suppose that the ticked square is safe.")
        else:
            yield t.gettext("What we supposed is impossible, so the opposite is true.")
            yield from self._facts(step)
            return
        yield self.at(text, step.squares("if-mine", "if-safe"))
        yield t.gettext("The next steps show what would go wrong.")

    def _summary(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        if step.kind == "easy-mines":
            yield t.gettext("Start with the easy mines.")
            yield t.gettext("Each circled number touches only as many covered squares as it needs.")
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

    def _outcome(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        yield from self._one_or_more(
            step.squares("wrong"),
            t.gettext("So the crossed-out flag is wrong."),
            t.gettext("So the crossed-out flags are wrong."),
        )
        if step.squares("wrong"):
            yield from self._safe(step)
            return
        yield from self._one_or_more(
            step.squares("safe"),
            t.gettext("So the ticked square is safe."),
            t.gettext("So the ticked squares are safe."),
        )
        yield from self._one_or_more(
            step.squares("mine"),
            t.gettext("So the square marked “!” is a mine."),
            t.gettext("So the squares marked “!” are mines."),
        )
        yield from self._one_or_more(
            step.squares("if-safe"),
            t.gettext("Then the ticked square would be safe."),
            t.gettext("Then the ticked squares would be safe."),
        )
        yield from self._one_or_more(
            step.squares("if-mine"),
            t.gettext("Then the square marked “!” would be a mine."),
            t.gettext("Then the squares marked “!” would be mines."),
        )

    def _facts(self, step: ReasonStep) -> Iterator[str]:
        t = self.t
        yield from self._one_or_more(
            step.squares("wrong"),
            t.gettext("The crossed-out flag is wrong."),
            t.gettext("The crossed-out flags are wrong."),
        )
        yield from self._safe(step)
        yield from self._one_or_more(
            step.squares("mine"),
            t.gettext("The square marked “!” is a mine."),
            t.gettext("The squares marked “!” are mines."),
        )

    def _safe(self, step: ReasonStep) -> Iterator[str]:
        yield from self._one_or_more(
            step.squares("safe"),
            self.t.gettext("The ticked square is safe."),
            self.t.gettext("The ticked squares are safe."),
        )

    def _to_do(self, step: ReasonStep) -> Iterator[str]:
        if mines := step.squares("mine"):
            # Translators: This follows "The square marked “!” is a mine", or its plural.
            yield self.t.gettext("Flag it.") if len(mines) == 1 else self.t.gettext("Flag them.")

    def _one_or_more(self, squares: Squares, one: str, more: str) -> Iterator[str]:
        if squares:
            yield self.at(one if len(squares) == 1 else more, squares)


class _WithPlaces(Words):
    """English for a reader who has no board: each mark is followed by its rows and columns."""

    def at(self, sentence: str, squares: Squares) -> str:
        return _MARK.sub(rf"\g<0> ({_places(squares)})", sentence, 1) if squares else sentence

    def named(self, name: int | str, squares: Squares) -> str:
        return f"{name} ({_places(squares)})"


def _places(squares: Squares) -> str:
    if len(squares) > _MOST_PLACES:
        return f"{len(squares)} in all, from {_places(squares[:1])} to {_places(squares[-1:])}"
    rows = []
    for row, in_row in groupby(squares, key=lambda square: square[0]):
        *most, last = (str(col + 1) for _, col in in_row)
        columns = f"columns {', '.join(most)} and {last}" if most else f"column {last}"
        rows.append(f"row {row + 1}, {columns}")
    return "; ".join(rows)


def english(explanation: Explanation) -> str:
    """A whole explanation as one text, for the `text` of the solver's answers."""
    words, lead = _WithPlaces(), explanation.lead
    parts = [words.step(lead)] if lead else []
    if explanation.pattern not in _NAMELESS:
        parts.append(f"The pattern is “{words.pattern_name(explanation.pattern or '')}”.")
    numbered = len(explanation.steps) > 1
    for place, step in enumerate(explanation.steps, 1):
        parts.append(f"Step {place}: {words.step(step)}" if numbered else words.step(step))
    return " ".join(parts)
