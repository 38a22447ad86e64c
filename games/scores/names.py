"""What players are called in the tables."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby, product

from django.utils.translation import gettext, ngettext

from games.models import DisplayName
from games.models.naming import NUMBERS, WORDS, name_code

_MOODS = (  # noqa: SIM905
    "Amber Bold Brisk Calm Careful Clever Cool Daring Deft Eager Gentle Golden Hardy Jolly Keen "
    "Lively Lucky Mellow Merry Nimble Patient Plucky Quick Quiet Sharp Silver Steady Sunny Swift "
    "Tidy Wary Wise"
).split()
_ANIMALS = (  # noqa: SIM905
    "Badger Crane Cricket Curlew Dormouse Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibex "
    "Kestrel Lapwing Lark Lynx Marmot Marten Meerkat Mole Newt Otter Owl Plover Puffin Quail "
    "Robin Sparrow Vole Wren"
).split()
_FIGURES = [str(10 + number) for number in range(NUMBERS)]

# Direction marks and zero-width spaces come along unseen when text is pasted.
_STOWAWAYS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
MOST_MARKS = 5  # on one letter; more would be drawn over the rows around it


def generated(player: str) -> str:
    words, number = divmod(name_code(player), NUMBERS)
    return f"{_MOODS[words // WORDS]} {_ANIMALS[words % WORDS]} {_FIGURES[number]}"


def codes_for(typed: str) -> list[int]:
    """The codes of the generated names that hold every word typed, as in "keen newt"."""
    words = set(unicodedata.normalize("NFKC", _STOWAWAYS.sub("", typed)).title().split())
    places = [
        [n for n, word in enumerate(part) if word in words] for part in (_MOODS, _ANIMALS, _FIGURES)
    ]
    # Each word must settle a different one of the three parts.
    if not words or sum(map(bool, places)) != len(words):
        return []
    moods, animals, numbers = places
    fitting = product(moods or range(WORDS), animals or range(WORDS), numbers or range(NUMBERS))
    return [(mood * WORDS + animal) * NUMBERS + number for mood, animal, number in fitting]


def shown(players: Iterable[str]) -> dict[str, str]:
    names = {player: generated(player) for player in players}
    chosen = DisplayName.objects.filter(player__in=names, hidden=False).exclude(name="")
    return names | dict(chosen.values_list("player", "name"))


def clean(typed: str) -> str:
    """The name as it is stored; empty stands for the generated one. Raises ValueError."""
    limit = ngettext(
        "A name can have at most %(count)s character.",
        "A name can have at most %(count)s characters.",
        DisplayName.LONGEST,
    )
    too_long = ValueError(limit % {"count": DisplayName.LONGEST})
    if len(typed) > 20 * DisplayName.LONGEST:
        raise too_long
    name = unicodedata.normalize("NFC", " ".join(_STOWAWAYS.sub("", typed).split()))
    kinds = [unicodedata.category(character) for character in name]
    if len(name) > DisplayName.LONGEST:
        raise too_long
    if {"Cc", "Cs"} & set(kinds):
        raise ValueError(gettext("This name has a hidden character in it. Please type it again."))
    if any(kind == "M" and len([*run]) > MOST_MARKS for kind, run in groupby(k[0] for k in kinds)):
        raise ValueError(gettext("A letter in this name has too many accents."))
    if name and not any(map(_visible, name)):
        raise ValueError(gettext("A name needs at least one character that can be seen."))
    return name


def _visible(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind != "Cf" and kind[0] not in "MZ" and character not in _BLANK_LETTERS
