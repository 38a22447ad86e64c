"""A form that joins friends: a name that they will know, and the game that it would end."""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext

from clearfield.identity.visitors import known_visitor
from games.forms import checked
from games.models import DisplayName
from games.play.state import Play
from games.preferences import preferences_of
from games.scores import names

from . import status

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


def is_at_stake(play: Play) -> bool:
    return play.in_progress or play.ranked_try


def giving_up(request: HttpRequest, play: Play) -> dict[str, object]:
    """For a button that says that it gives the game up. With questions off, that is enough."""
    asks = play.ranked_try or preferences_of(request).confirm
    return {"gives_up": True, "agreed": "" if asks else play.id}


def question_before_joining(request: HttpRequest, old: Play) -> str:
    """Asked even with questions off, since the button may be older than the game."""
    if not is_at_stake(old) or request.POST.get("give_up") == old.id:
        return ""
    return gettext(old.rights.ask if old.ranked_try else status.ASK)
