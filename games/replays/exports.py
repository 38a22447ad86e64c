"""A finished run as files for other programs."""

import re
from collections.abc import Iterator
from itertools import islice

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.models import Run
from games.play.notation import read_log

from . import access, mbf, rawvf
from .views import private

CLICKS_A_PIECE = 2000


@require_safe
@private
def layout(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id)
    return HttpResponse(
        mbf.write(run.board()), "application/octet-stream", headers=_saved_as(run, "mbf")
    )


@require_safe
@private
def replay(request: HttpRequest, run_id: str) -> HttpResponse | StreamingHttpResponse:
    run = access.open_run(request, run_id, with_log=True)
    access.charge(request, run)
    about = {"Program": "Clearfield", "Level": run.rules.title, "Mode": _mode(run)}
    headers = _saved_as(run, "rawvf") | {"Content-Type": "text/plain; charset=utf-8"}
    if run.clicks > access.LONG_LOG:
        return StreamingHttpResponse(_pieces(run, about), headers=headers)
    return HttpResponse("".join(_pieces(run, about)), headers=headers)


def _pieces(run: Run, about: dict[str, str]) -> Iterator[str]:
    """The log is read as it is sent: the longest would take 50 MB as objects."""
    yield rawvf.head(run.board(), about, int(run.moves.rpartition("@")[2]), run.outcome)
    log = (read_log(entry[0])[0] for entry in re.finditer(r"\S+", run.moves))
    events = rawvf.events(run.board(), log)
    while piece := "".join(islice(events, CLICKS_A_PIECE)):
        yield piece


def _mode(run: Run) -> str:
    """UPK is unfair prior knowledge. "Cheat" means other rules, and flop-player refuses it."""
    fair = run.rights.table and not (run.assisted or run.paused)
    return "Classic" if fair else "UPK"


def _saved_as(run: Run, extension: str) -> dict[str, str]:
    disposition = content_disposition_header(True, f"{run.level}-{run.id}.{extension}")
    return {"Content-Disposition": disposition or ""}
