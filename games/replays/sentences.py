"""Sentences as data, since a file is read in a child that knows no reader's language.

The two functions have the names that `makemessages` looks for.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from gettext import NullTranslations

from games.solver.sentences.shared import Translator

__all__: list[str] = []


@dataclass(frozen=True)
class Sentence:
    message: str
    values: Mapping[str, int | str]
    plural: str = ""  # chosen by the value `count`

    def worded(self, translator: Translator, number: Callable[[int], str]) -> str:
        if self.plural:
            text = translator.ngettext(self.message, self.plural, int(self.values["count"]))
        else:
            text = translator.gettext(self.message)
        return text % {
            name: number(value) if isinstance(value, int) else value
            for name, value in self.values.items()
        }

    def __str__(self) -> str:
        return self.worded(NullTranslations(), "{:,}".format)


def gettext_lazy(message: str, **values: int | str) -> Sentence:
    return Sentence(message, values)


def ngettext_lazy(message: str, plural: str, count: int, **values: int | str) -> Sentence:
    return Sentence(message, {"count": count, **values}, plural)
