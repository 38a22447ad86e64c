"""The optional name in a form that joins friends, who would not know a generated one."""

from django import forms
from django.http import HttpRequest

from clearfield.identity.visitors import known_visitor
from games.forms import checked
from games.models import DisplayName
from games.scores import names

__all__ = ["NameForm", "asks_name", "keep_name", "typed_name"]


class NameForm(forms.Form):
    # Not a CharField, which would refuse a NUL in its own words.
    name = forms.Field(required=False)

    def clean_name(self) -> str:
        try:
            return names.clean(self.cleaned_data["name"] or "")
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


def asks_name(request: HttpRequest) -> bool:
    return not DisplayName.objects.filter(player=known_visitor(request) or "").exists()


def typed_name(request: HttpRequest) -> str:
    return str(checked(NameForm(request.POST))["name"])


def keep_name(player: str, name: str) -> None:
    """Call it with the player locked. A stale page never replaces a name chosen since."""
    if name:
        DisplayName.objects.get_or_create({"name": name}, player=player)
