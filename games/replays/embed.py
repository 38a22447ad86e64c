"""A link to a move of a run, shown in a comment as that position."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext

from clearfield.hooks import embeds
from clearfield.web.http import Refusal
from games import markup
from games.play.notation import read_log

from . import access, cutout
from .forms import step_asked

__all__ = ["register", "render"]

MOST_SQUARES = 900  # of a larger board, only the part around the move is drawn


def register() -> None:
    embeds.register(
        "games:run", embeds.Embed(render, ("games/board/board.css", "games/replay/position.css"))
    )


def render(request: HttpRequest, target: embeds.Target) -> str | None:
    try:
        run = access.open_run(request, target.kwargs["run_id"], with_log=True)
        last = run.moves.count("@")
        step = step_asked(target.query, last + 1, -1)
    except Refusal:
        return None
    # Anyone who reads the comment pays for the replay, so a very long one stays a link.
    if not 0 <= step <= min(last, access.LONG_LOG):
        return None
    game, notes = run.board(), {}
    for move, _ in read_log(" ".join(run.moves.split(" ", step)[:step])):
        game, notes = game.move(*move), {move.square: markup.Note("played")}
    view, whole = game.view(), run.rows * run.cols <= MOST_SQUARES
    if not whole:
        view, notes, _ = cutout.around(view, notes, least=16)
    label = (
        gettext("The board after move %(move)s of %(last)s")
        if whole
        else gettext("Part of the board after move %(move)s of %(last)s")
    ) % {"move": step, "last": last}
    context = {"run": run, "label": label, "picture": markup.picture(view, label, notes)}
    return render_to_string("games/replays/position.html", context)
