"""The translator, and the sentences that several kinds of step share."""

from collections.abc import Iterable, Iterator
from gettext import NullTranslations
from typing import Protocol

from games.solver.steps import Group, ReasonStep, Squares

__all__: list[str] = []


class Translator(Protocol):
    """Such as `gettext.GNUTranslations`, or the module `django.utils.translation`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class Shared:
    def __init__(self, translator: Translator | None = None) -> None:
        self.t = translator or NullTranslations()

    def at(self, sentence: str, squares: Squares) -> str:
        """A sentence about some squares. Beside a board, their marks say where they are."""
        return sentence

    def named(self, name: int | str, squares: Squares) -> str:
        """The digit or letter that stands on some squares."""
        return str(name)

    def join(self, sentences: Iterable[str]) -> str:
        """Chinese and Japanese put no space after a full stop."""
        spaced = (text if text.endswith(("。", "？", "！")) else f"{text} " for text in sentences)
        return "".join(spaced).rstrip()

    def _one_or_more(self, squares: Squares, one: str, more: str) -> Iterator[str]:
        if squares:
            yield self.at(one if len(squares) == 1 else more, squares)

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
            # Translators: A ticked square has a check mark drawn on it.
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
            # Translators: "Then" means "in that case".
            t.gettext("Then the ticked square would be safe."),
            t.gettext("Then the ticked squares would be safe."),
        )
        yield from self._one_or_more(
            step.squares("if-mine"),
            # Translators: "Then" means "in that case".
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
            # Translators: A ticked square has a check mark drawn on it.
            self.t.gettext("The ticked square is safe."),
            self.t.gettext("The ticked squares are safe."),
        )

    def _doubts(self, step: ReasonStep) -> Iterator[str]:
        if step.counts.get("doubted"):
            yield self.t.gettext("Only flags that are certain count as mines here.")

    def _holds(self, group: Group) -> str:
        t, count = self.t, group.mines
        if group.bound == "least":
            text = t.ngettext(
                # Translators: %(letter)s is a capital letter written on several squares.
                "The squares marked %(letter)s hold at least %(count)s mine.",
                "The squares marked %(letter)s hold at least %(count)s mines.",
                count,
            )
        elif group.bound == "most":
            text = t.ngettext(
                # Translators: %(letter)s is a capital letter written on several squares.
                "The squares marked %(letter)s hold at most %(count)s mine.",
                "The squares marked %(letter)s hold at most %(count)s mines.",
                count,
            )
        else:
            text = t.ngettext(
                # Translators: %(letter)s is a capital letter written on several squares.
                "The squares marked %(letter)s hold exactly %(count)s mine.",
                "The squares marked %(letter)s hold exactly %(count)s mines.",
                count,
            )
        return text % {"letter": group.letter, "count": count}

    def _besides(self, step: ReasonStep) -> str:
        rest = step.counts["rest"]
        if not step.kind.startswith("counter"):
            return self.t.ngettext(
                # Translators: Squares with letters have A, B and so on written on them.
                "Besides the squares with letters, the circled number touches only %(count)s "
                "square that could be a mine.",
                "Besides the squares with letters, the circled number touches only %(count)s "
                "squares that could be mines.",
                rest,
            ) % {"count": rest}
        return self.t.ngettext(
            # Translators: Squares with letters have A, B and so on written on them.
            "Besides the squares with letters, only %(count)s square could be a mine.",
            "Besides the squares with letters, only %(count)s squares could be mines.",
            rest,
        ) % {"count": rest}

    def _elsewhere(self, count: int) -> Iterator[str]:
        t = self.t
        yield t.ngettext(
            # Translators: "Somewhere else" is outside the squares with letters.
            "%(count)s mine must be somewhere else.",
            "%(count)s mines must be somewhere else.",
            count,
        ) % {"count": count}
        yield t.ngettext(
            # Translators: "It" is the mine that must be somewhere else.
            "There is only %(count)s other square where it could be.",
            "There are only %(count)s other squares where they could be.",
            count,
        ) % {"count": count}

    def _room(self, step: ReasonStep) -> Iterator[str]:
        t, rest = self.t, step.counts["rest"]
        if step.groups:
            if rest:
                yield self._besides(step)
            room = rest + sum(group.mines for group in step.groups)
            yield t.ngettext(
                "That makes room for only %(count)s mine.",
                "That makes room for only %(count)s mines.",
                room,
            ) % {"count": room}
        elif rest:
            yield t.ngettext(
                "But there is room for only %(count)s mine.",
                "But there is room for only %(count)s mines.",
                rest,
            ) % {"count": rest}
        else:
            yield t.gettext("But there is no room for another mine.")
