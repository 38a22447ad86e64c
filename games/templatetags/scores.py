from django import template

from games.models import Run
from games.play.state import Play
from games.scores import figures, tables
from games.scores.results import Standing, standing_of

register = template.Library()
register.filter("seconds", figures.seconds)
register.filter("why_unranked", tables.why_unranked)


@register.simple_tag
def standing_for(play: Play) -> Standing | None:
    """For owners' own templates. None where the run has been deleted."""
    run = Run.objects.brief().filter(pk=play.id, ended__isnull=False).first()
    return standing_of(run) if run else None
