"""The themes' names in the reader's language."""

from django.utils.translation import gettext

from games import coach

from .themes import FIRST_STEP, GUESS

__all__: list[str] = []


def title_of(theme: str) -> str:
    if theme == FIRST_STEP:
        return gettext("What a number means")
    return gettext("Choosing a guess") if theme == GUESS else coach.pattern_name(theme)
