"""The solver's sentences in the language of the request."""

from django.utils import translation

from games.solver import Explanation, ReasonStep
from games.solver.sentences import Words

__all__: list[str] = []

_WORDS = Words(translation)

pattern_name = _WORDS.pattern_name
percent = _WORDS.percent


def words(step: ReasonStep) -> str:
    return _WORDS.step(step)


def lead(explanation: Explanation) -> str:
    """The verdict that stands above the steps, if there is one."""
    return words(explanation.lead) if explanation.lead else ""


def summary(explanation: Explanation, number: int) -> str:
    """The verdict and one step, as plain text."""
    steps = (explanation.lead, *explanation.steps[number - 1 : number])
    return _WORDS.join(words(step) for step in steps if step)
