"""Teaching boards, drawn as text. The engine works out their numbers.

.  uncovered            o  uncovered and circled: a number to look at
#  covered, safe        S  covered, and taught to be safe
*  covered mine         M  covered, and taught to be a mine
F  flagged mine         W  flagged, but safe
a  safe, in group A     A  a mine, in group A; and so for b and B
"""

from dataclasses import dataclass, replace

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games import markup
from games.engine import Game, Grid, Square

CIRCLE = markup.Note("number", "circled")


@dataclass(frozen=True)
class Drawing:
    game: Game
    circled: int
    safe: int
    mines: int
    groups: tuple[int, int] = (0, 0)  # the squares marked A, and those marked B

    @classmethod
    def of(cls, text: str) -> "Drawing":
        rows = text.split()
        grid = Grid.of(len(rows), len(rows[0]))

        def where(marks: str) -> int:
            return grid.bits((r, c) for r, c in grid.squares(grid.all) if rows[r][c] in marks)

        game = replace(
            Game.from_mines(grid.rows, grid.cols, grid.squares(where("*MFAB"))),
            uncovered=where(".o"),
            flags=where("FW"),
        )
        return cls(game, where("o"), where("S"), where("M"), (where("aA"), where("bB")))

    def notes(self, squares: int, note: markup.Note) -> dict[Square, markup.Note]:
        return dict.fromkeys(self.game.grid.squares(squares), note)


@dataclass(frozen=True)
class Picture:
    """A drawing with its answer marked. Its words are English, and translated where shown."""

    drawing: Drawing
    label: str  # in place of the picture, for a screen reader
    caption: str

    def html(self) -> SafeString:
        drawing, game = self.drawing, self.drawing.game
        notes = (
            drawing.notes(drawing.circled, markup.Note("number"))
            | drawing.notes(drawing.safe, markup.Note("safe"))
            | drawing.notes(drawing.mines, markup.Note("mine"))
            | drawing.notes(game.flags & ~game.mines, markup.Note("wrong"))
        )
        for letter, squares in zip("AB", drawing.groups, strict=True):
            notes |= drawing.notes(squares, markup.Note("shared", text=letter))
        return markup.picture(game.view(), gettext(self.label), notes)
