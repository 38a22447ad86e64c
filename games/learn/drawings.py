"""Teaching boards, drawn as text. The engine works out their numbers.

.  uncovered            o  uncovered and circled: a number to look at
#  covered, safe        S  covered, and taught to be safe
*  covered mine         M  covered, and taught to be a mine
F  flagged mine
"""

from dataclasses import dataclass, replace

from django.utils.safestring import SafeString

from games import markup
from games.engine import Game, Grid, Square

CIRCLE = markup.Note("number", "circled")


@dataclass(frozen=True)
class Drawing:
    game: Game
    circled: int
    safe: int
    mines: int

    @classmethod
    def of(cls, text: str) -> "Drawing":
        rows = text.split()
        grid = Grid.of(len(rows), len(rows[0]))

        def where(marks: str) -> list[Square]:
            return [(r, c) for r, c in grid.squares(grid.all) if rows[r][c] in marks]

        game = replace(
            Game.from_mines(grid.rows, grid.cols, where("*MF")),
            uncovered=grid.bits(where(".o")),
            flags=grid.bits(where("F")),
        )
        return cls(game, *(grid.bits(where(mark)) for mark in "oSM"))

    def notes(self, squares: int, note: markup.Note) -> dict[Square, markup.Note]:
        return dict.fromkeys(self.game.grid.squares(squares), note)


@dataclass(frozen=True)
class Picture:
    """A drawing with its answer marked."""

    drawing: Drawing
    label: str  # in place of the picture, for a screen reader
    caption: str

    def html(self) -> SafeString:
        drawing = self.drawing
        notes = (
            drawing.notes(drawing.circled, CIRCLE)
            | drawing.notes(drawing.safe, markup.Note("safe"))
            | drawing.notes(drawing.mines, markup.Note("mine"))
        )
        return markup.picture(drawing.game.view(), self.label, notes)
