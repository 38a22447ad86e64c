from django import template
from django.utils.html import format_html
from django.utils.translation import gettext

from clearfield.words import formats
from games.models import Run
from games.play.state import Play
from games.scores import figures, tables
from games.scores.results import Standing, standing_of

register = template.Library()
register.filter("seconds", figures.seconds)
register.filter("why_unranked", tables.why_unranked)


@register.filter
def in_seconds(milliseconds: int) -> str:
    return gettext("%(time)s s") % {"time": formats.seconds(milliseconds)}


@register.filter
def isolated(name: str) -> str:
    """A player's name, which keeps its own direction and is the same in every language."""
    return format_html('<bdi translate="no">{}</bdi>', name)


@register.filter
def kind_title(run: Run) -> str:
    return tables.kind_title(run.level, run.no_guess, run.hard)


@register.simple_tag
def standing_for(play: Play) -> Standing | None:
    """For owners' own templates. None where the run has been deleted."""
    run = Run.objects.brief().filter(pk=play.id, ended__isnull=False).first()
    return standing_of(run) if run else None
