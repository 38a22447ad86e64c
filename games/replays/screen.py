"""Shows a timeline at an address: one move of it, its changes for script, or a film without.

The last three are served at `changes.json`, `watch/` and `watch/times.css` under that address.
"""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from clearfield.web.http import Refusal
from games import markup
from games.engine import MOVES
from games.models import Run
from games.play.notation import Move

from . import film
from .forms import SPEEDS, SpeedForm, step_asked
from .timeline import Timeline

__all__: list[str] = []

FACES = "#F*X!012345678"
TOLD = {
    # Translators: These four say what one move of a replay did.
    "open": gettext_lazy("Uncovered row %(row)s, column %(column)s"),
    "flag": gettext_lazy("Put a flag on row %(row)s, column %(column)s"),
    "unflag": gettext_lazy("Took the flag off row %(row)s, column %(column)s"),
    "chord": gettext_lazy("Uncovered the squares around row %(row)s, column %(column)s"),
}


@dataclass(frozen=True)
class Screen:
    run: Run
    timeline: Timeline
    address: str

    def moment(self, request: HttpRequest, default: int) -> dict[str, Any]:
        """The context of `screen.html`, at the move that the request names."""
        run, timeline = self.run, self.timeline
        step = step_asked(request.GET, timeline.last, default)
        view, move = timeline.view(step), timeline.move(step)
        notes = {move.square: markup.Note("played")} if move else {}
        flags = sum(row.count("F") + row.count("!") for row in view)
        return {
            "run": run,
            "address": self.address,
            "step": step,
            "last": timeline.last,
            "previous": max(step - 1, 0),
            "next": min(step + 1, timeline.last),
            "told": _told(move) if move else gettext("Before the first move"),
            "picture": markup.picture(view, gettext("The board at this move"), notes),
            "left": 0 if run.won and step == timeline.last else run.mine_count - flags,
            "clock": timeline.times[step],
            "score": timeline.scores[step],
            "palette": markup.picture([FACES], ""),
            "speeds": SPEEDS,
            "filmed": film.fits(timeline),
        }

    def changes(self) -> HttpResponse:
        data = self.timeline.for_script()
        data |= {"told": [str(TOLD[kind]) for kind in MOVES], "palette": FACES}
        return JsonResponse(data, json_dumps_params={"separators": (",", ":")})

    def film(self, request: HttpRequest) -> dict[str, Any]:
        """The context of `watch.html`."""
        start, form = self._film_start(request), SpeedForm(request.GET)
        return {
            "run": self.run,
            "address": self.address,
            "start": start,
            "steps": range(start, self.timeline.last + 1),
            "last": self.timeline.last,
            "picture": film.picture(self.timeline, start),
            "speeds": SPEEDS,
            "speed": form.cleaned_data["speed"] if form.is_valid() else "1",
        }

    def film_times(self, request: HttpRequest) -> HttpResponse:
        sheet = film.stylesheet(self.timeline, self._film_start(request))
        return HttpResponse(sheet, content_type="text/css")

    def _film_start(self, request: HttpRequest) -> int:
        if not film.fits(self.timeline):
            raise Refusal(
                gettext(
                    "This replay is too long to play without JavaScript. "
                    "Go through it move by move."
                ),
                404,
            )
        return step_asked(request.GET, self.timeline.last, 0) % self.timeline.last


def _told(move: Move) -> SafeString:
    """Both ways round, since an upright phone draws a wide board on its side."""
    row, col = move.row + 1, move.col + 1
    return format_html(
        '<span class="as-laid">{}</span><span class="as-turned">{}</span>',
        TOLD[move.kind] % {"row": row, "column": col},
        TOLD[move.kind] % {"row": col, "column": row},
    )
