"""A replay that plays without script: each change is a layer that a stylesheet shows on time.

Reloading the page for each move would take the focus from whoever is trying to pause it.
"""

from itertools import accumulate, pairwise

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games import markup

from .timeline import LONGEST_PAUSE, Timeline

MOST = 3000  # layers, and moves: each layer is an animation for the browser to run
LEAD_IN = 600  # milliseconds


def fits(timeline: Timeline) -> bool:
    return max(timeline.last, len(timeline.faces)) <= MOST


def picture(timeline: Timeline, start: int) -> SafeString:
    layers = [""] * timeline.size
    for step in range(start + 1, timeline.last + 1):
        for square, face in timeline.changes(step - 1, step):
            layers[square] += markup.tile(face, f'data-step="{step}"')
    view = timeline.view(start)
    tiles = [markup.tile(face, "", over) for face, over in zip("".join(view), layers, strict=True)]
    return markup.frame_of(view, tiles, gettext("The replay is playing on this board"))


def stylesheet(timeline: Timeline, start: int) -> str:
    pauses = (min(b - a, LONGEST_PAUSE) for a, b in pairwise(timeline.times[start:]))
    times = [LEAD_IN + time for time in accumulate(pauses)]
    rules = [f'[data-step="{step}"]{{--at:{at}ms}}' for step, at in enumerate(times, start + 1)]
    return "\n".join([*rules, f"#film{{--length:{max(times, default=0)}ms}}"])
