"""What a page is sent of a shared board: the squares that changed since it last heard."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext, ngettext

from games import markup
from games.board import answers, status
from games.play import ahead
from games.play.state import Play

from . import people
from .rules import MINE, POINT, Board, Missed

__all__: list[str] = []


def since(
    request: HttpRequest,
    play: Play,
    board: Board,
    seat: int,
    missed: Missed,
    rev: int,
    *,
    touched: int = 0,
    spoken: str | None = None,
    panels: bool = False,
) -> HttpResponse:
    """`panels` adds all that surrounds the board, as a wait or the result needs."""
    grid, team = play.game.grid, people.at(play.seat.contest)
    steps = [step for step in missed.steps if step.rev > rev]
    marked = grid.bits(at for step in steps for at in (step.square, step.unmarked) if at)
    changed = missed.changed(rev) & grid.all
    notes = people.marks(board, team)
    squares = markup.buttons(
        (r, c, play.shows(r, c), notes.get((r, c)))
        for r, c in grid.squares(changed | marked | touched)
    )
    if play.game.finished:
        return answers.whole(request, play, grid=mark_safe(squares), spoken=_ending(board))
    if panels:
        return answers.whole(request, play, grid=mark_safe(squares), spoken=spoken or "")
    parts = [squares, status.element(play), status.rev(play)]
    if spoken is not None:
        parts.append(status.say(spoken))
    if news := _news(play, missed._replace(steps=steps), team, seat):
        parts.append(format_html('<p id="team-news" hidden data-words="{}"></p>', news))
    opened = changed & play.game.uncovered
    if opened:
        parts.append(status.score(play))
    response = HttpResponse("".join(parts))
    if opened and settings.SEND_AHEAD and not play.wait_left():
        response[ahead.HEADER] = ahead.everything(play.game, play.proved)
    return response


def mines_hit(board: Board) -> str:
    if not (count := board.common.seat.pinned.bit_count()):
        return gettext("Nobody hit a mine.")
    words = ngettext("The team hit %(count)s mine.", "The team hit %(count)s mines.", count)
    return words % {"count": count}


def _ending(board: Board) -> str:
    return escape(f"{gettext('You cleared the board together.')} {mines_hit(board)}")


def _news(play: Play, missed: Missed, team: list[people.Person], own: int) -> str:
    """For a screen reader: the last time that a friend pointed or hit a mine. Nothing else."""
    names = {each.seat: each.name for each in team if each.seat != own}
    for step in reversed(missed.steps):
        if step.seat in names and step.kind in (MINE, POINT):
            if step.kind == MINE:
                # Translators: %(place)s is such as "row 3, column 4".
                words = gettext("%(name)s hit a mine at %(place)s.")
            else:
                # Translators: Such as "Ann points at the 3 in row 3, column 4."
                words = gettext("%(name)s points at the %(number)s in %(place)s.")
            number, place = play.game.shows(*step.square), markup.place(*step.square)
            return words % {"name": names[step.seat], "number": number, "place": place}
    return ""
