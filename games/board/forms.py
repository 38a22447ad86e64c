"""What the game's page sends, apart from moves."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy

from games.engine import LEVELS, Level, custom_level
from games.engine.levels import MAX_SIDE, MIN_SIDE
from games.forms import choice_field, problem_of

LEVEL_NAMES = [*LEVELS, "custom"]
KINDS = ("classic", "no-guess", "hard")
SIZES = {"small": "Small", "medium": "Medium", "large": "Large", "fit": "Fit width"}
SIZE_COOKIE = "square_size"
PIXELS = range(10, 90)  # a square's size, as a pinch leaves it
_NOT_A_NUMBER = {
    "rows": gettext_lazy("Rows must be a whole number."),
    "cols": gettext_lazy("Columns must be a whole number."),
    "mines": gettext_lazy("Mines must be a whole number."),
}


@dataclass(frozen=True)
class Choice:
    """The new-game form as it was last sent. It outlasts a daily or an imported board."""

    level: str = "beginner"
    rows: int = 20
    cols: int = 20
    mines: int = 70
    no_guess: bool = False
    hard: bool = False

    @classmethod
    def of(cls, request: HttpRequest) -> "Choice":
        kept = request.session.get("choice")
        usable = isinstance(kept, dict) and kept.keys() <= {field.name for field in fields(cls)}
        return cls(**kept) if usable and kept and kept.get("level") in LEVEL_NAMES else cls()

    def remember(self, request: HttpRequest) -> None:
        request.session["choice"] = asdict(self)

    def rules(self) -> Level:
        return LEVELS.get(self.level) or custom_level(self.rows, self.cols, self.mines)


def kind_of(no_guess: bool, hard: bool) -> str:
    return "hard" if hard else "no-guess" if no_guess else "classic"


class NewGameForm(forms.Form):
    level = choice_field("The level", *LEVEL_NAMES)
    kind = choice_field("The kind", *KINDS)
    # Either of these asks for more than `kind` does, so a program may add them to the page's form.
    no_guess = forms.BooleanField(required=False)
    hard = forms.BooleanField(required=False)

    def __init__(self, data: Any, last: Choice) -> None:
        super().__init__(data)
        self.choice = last
        # The size boxes are sent with every level, but only Custom may fail on them.
        if (data.get("level") or last.level).strip().lower() == "custom":
            for name, problem in _NOT_A_NUMBER.items():
                self.fields[name] = forms.IntegerField(
                    error_messages={"required": problem, "invalid": problem}
                )

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        kind = data.pop("kind")
        data["level"] = data["level"] or self.choice.level
        data["hard"] |= kind == "hard"
        data["no_guess"] |= data["hard"] or kind == "no-guess"
        choice = replace(self.choice, **data)
        if choice.level == "custom":
            _check_size(choice)
        self.choice = choice

    def problem(self) -> str:
        return problem_of(self)


def _check_size(choice: Choice) -> None:
    """The limits of `custom_level`, in the reader's language."""
    sides = MIN_SIDE, MAX_SIDE
    most_mines = choice.rows * choice.cols - 9
    for value, (least, most), problem in (
        (choice.rows, sides, gettext("Rows must be from %(least)s to %(most)s, not %(value)s.")),
        (choice.cols, sides, gettext("Columns must be from %(least)s to %(most)s, not %(value)s.")),
        (
            choice.mines,
            (1, most_mines),
            gettext("Mines must be from %(least)s to %(most)s on this board, not %(value)s."),
        ),
    ):
        if not least <= value <= most:
            figures = {"least": least, "most": most, "value": str(value)[:20]}
            raise forms.ValidationError(problem % figures)


class PauseForm(forms.Form):
    """`count` resumes, just as `off` does."""

    pause = choice_field("A pause", "on", "off", "count")


class HintForm(forms.Form):
    """With no step, the whole answer is wanted."""

    step = forms.IntegerField(
        required=False,
        min_value=1,
        error_messages=dict.fromkeys(
            ["invalid", "min_value"], gettext_lazy("The steps of a hint are numbered from 1.")
        ),
    )


class SizeForm(forms.Form):
    size = forms.ChoiceField(
        choices=[(str(size), str(size)) for size in [*SIZES, *PIXELS]],
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"],
            format_lazy(
                gettext_lazy("The size must be from {least} to {most} pixels, or one of: {names}."),
                least=PIXELS[0],
                most=PIXELS[-1],
                names=", ".join(SIZES),
            ),
        ),
    )


def square_size(request: HttpRequest) -> str:
    size = request.COOKIES.get(SIZE_COOKIE, "")
    return size if size in SIZES or size in map(str, PIXELS) else "medium"
