"""What the player chooses for a new game, and for the size of its squares."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from django import forms
from django.http import HttpRequest

from games.engine import LEVELS, Level, custom_level

LEVEL_NAMES = [*LEVELS, "custom"]
SIZES = {"small": "Small", "medium": "Medium", "large": "Large", "fit": "Fit width"}
SIZE_COOKIE = "square_size"


@dataclass(frozen=True)
class Choice:
    """The new-game form as it was last sent. It outlasts a daily or an imported board."""

    level: str = "beginner"
    rows: int = 20
    cols: int = 20
    mines: int = 70
    no_guess: bool = False

    @classmethod
    def of(cls, request: HttpRequest) -> "Choice":
        kept = request.session.get("choice")
        usable = isinstance(kept, dict) and kept.keys() == {field.name for field in fields(cls)}
        return cls(**kept) if usable and kept and kept["level"] in LEVEL_NAMES else cls()

    def remember(self, request: HttpRequest) -> None:
        request.session["choice"] = asdict(self)

    def rules(self) -> Level:
        return LEVELS.get(self.level) or custom_level(self.rows, self.cols, self.mines)


class NewGameForm(forms.Form):
    level = forms.ChoiceField(
        choices=[(name, name) for name in LEVEL_NAMES],
        required=False,
        error_messages={"invalid_choice": f"The level must be one of {', '.join(LEVEL_NAMES)}."},
    )
    no_guess = forms.BooleanField(required=False)

    def __init__(self, data: Any, last: Choice) -> None:
        super().__init__(data)
        self.choice = last
        # The size boxes are sent with every level, but only Custom may fail on them.
        if (data.get("level") or last.level) == "custom":
            for name, label in (("rows", "Rows"), ("cols", "Columns"), ("mines", "Mines")):
                problem = f"{label} must be a whole number."
                self.fields[name] = forms.IntegerField(
                    error_messages={"required": problem, "invalid": problem}
                )

    def clean(self) -> None:
        if self.errors:
            return
        self.cleaned_data["level"] = self.cleaned_data["level"] or self.choice.level
        choice = replace(self.choice, **self.cleaned_data)
        try:
            choice.rules()
        except ValueError as error:
            raise forms.ValidationError(str(error)[:120]) from error
        self.choice = choice

    def problem(self) -> str:
        return " ".join(str(error) for errors in self.errors.values() for error in errors)


def square_size(request: HttpRequest) -> str:
    size = request.COOKIES.get(SIZE_COOKIE, "")
    return size if size in SIZES else "medium"
