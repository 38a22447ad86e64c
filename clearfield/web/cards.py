"""The picture that other sites show beside a link to one of our pages.

A card is set in one font: the first that has its letters. See `fonts`.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache, wraps
from io import BytesIO

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.cache import patch_cache_control
from PIL import Image, ImageDraw, ImageFont, ImageOps
from PIL.ImageFont import FreeTypeFont

from clearfield.appearance import chosen, colours

from . import fonts

__all__ = ["HEIGHT", "SLOT", "WIDTH", "board", "drawable", "png", "response"]

WIDTH, HEIGHT = 1200, 630
SLOT = (470, 470)  # the room for a drawing

_MARGIN = 72
_PAPER, _INK, _SOFT, _ACCENT = "#f8f5ec", "#1a2b25", "#51615a", "#11664a"
_CLOTH, _POLE = "#d92d1c", "#07281a"
_COVERED, _OPEN = ("#74c98d", "#65bc80"), ("#faf2dd", "#f1e6cd")  # each a pair, for the checker
_NUMBERS = ["#1459cf", "#1a7128", "#c1231a", "#6229a8", "#8f4200", "#046a75", _INK, _SOFT]


def png(
    title: str,
    lines: Sequence[str] = (),
    drawing: Image.Image | None = None,
    *,
    otherwise: str = "Minesweeper",
) -> bytes:
    """A card with a title, up to two lines under it, and a drawing that is fitted into SLOT.

    A title that no font can draw gives way to `otherwise`, and such a line is left out.
    Whoever shows the card also prints the page's real title beside it.
    """
    face = fonts.best_for([title if drawable(title) else otherwise, *lines[:2], settings.SITE_NAME])
    own = chosen.now()
    accent = colours.light(own.accent).accent if own.accent else _ACCENT
    card = Image.new("RGB", (WIDTH, HEIGHT), _PAPER)
    pen = ImageDraw.Draw(card)
    pen.rectangle((0, HEIGHT - 14, WIDTH, HEIGHT), accent)
    room = WIDTH - 2 * _MARGIN - (SLOT[0] + 48 if drawing else 0)
    card.paste(icon := _icon(56, own.logo_version), (_MARGIN, _MARGIN), icon)
    name = _wrap(face.spell(settings.SITE_NAME), face.font(36), room - 74, 1)
    _write(pen, (_MARGIN + 74, _MARGIN + 6), name, face.font(36), accent, bold=1)

    heading, small = face.spell(title) or face.spell(otherwise), face.font(32)
    size = next((s for s in (80, 68, 58) if _fits(heading, face.font(s), room, 260 // s)), 48)
    rows = _wrap(heading, face.font(size), room, 4)
    notes = [row for line in lines[:2] for row in _wrap(face.spell(line), small, room, 2)][:3]
    top = 350 - (len(rows) * size * 1.15 + len(notes) * 42 + 24) / 2
    _write(pen, (_MARGIN, top), rows, face.font(size), _INK, bold=1)
    _write(pen, (_MARGIN, top + len(rows) * size * 1.15 + 24), notes, small, _SOFT, spacing=1.3)

    if drawing:
        fitted = ImageOps.contain(drawing.convert("RGBA"), SLOT, Image.Resampling.LANCZOS)
        left = WIDTH - _MARGIN - (SLOT[0] + fitted.width) // 2
        card.paste(fitted, (left, (HEIGHT - 14 - fitted.height) // 2), fitted)
    card.save(file := BytesIO(), "PNG")
    return file.getvalue()


def remembered(draw: Callable[..., bytes]) -> Callable[..., bytes]:
    """Keep the latest cards that `draw` made, until the owner changes the logo or the colour."""

    @lru_cache(maxsize=32)
    def kept(own: chosen.Chosen, *arguments: str) -> bytes:
        return draw(*arguments)

    return wraps(draw)(lambda *arguments: kept(chosen.now(), *arguments))


def response(card: bytes, max_age: int = 3600) -> HttpResponse:
    answer = HttpResponse(card, content_type="image/png")
    patch_cache_control(answer, public=True, max_age=max_age)
    return answer


def drawable(text: str) -> str:
    """The text as a card would show it, or "" if it has letters that no font has."""
    return fonts.best_for([text]).spell(text)


def drawable_language() -> AbstractContextManager[None]:
    """Word a card inside this. It gives English where no font has the reader's letters."""
    readable = drawable(translation.gettext("Minesweeper"))
    return translation.override(translation.get_language() if readable else "en")


def board(rows: Sequence[str]) -> Image.Image:
    """A drawing of squares: `#` covered, `F` or `!` flagged, `0` to `8`, `*` a mine, `X` hit."""
    # Twice the slot's size, since Pillow smooths edges only when it scales a picture down.
    side = 2 * SLOT[0] // max(len(rows), len(rows[0]))
    drawing = Image.new("RGBA", (side * len(rows[0]), side * len(rows)))
    tiles = {(s, shade): _square(s, side, shade) for s in set("".join(rows)) for shade in (0, 1)}
    for row, states in enumerate(rows):
        for col, state in enumerate(states):
            drawing.paste(tiles[state, (row + col) % 2], (col * side, row * side))
    ImageDraw.Draw(drawing).rounded_rectangle((0, 0, *drawing.size), 24, None, _ACCENT, 8)
    return _rounded(drawing, 24)


def _rounded(picture: Image.Image, radius: int) -> Image.Image:
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), radius, 255)
    picture.putalpha(mask)
    return picture


def _square(state: str, side: int, shade: int = 0) -> Image.Image:
    fill = _CLOTH if state == "X" else (_COVERED if state in "#F!" else _OPEN)[shade]
    tile = Image.new("RGBA", (side, side), fill)
    pen = ImageDraw.Draw(tile)
    if state in "F!":
        _flag(pen, side)
    elif state in "*X":
        pen.circle((side / 2, side / 2), side / 4, _PAPER if state == "X" else _INK)
    elif state in "12345678":
        colour, font = _NUMBERS[int(state) - 1], ImageFont.load_default(side * 0.62)
        pen.text((side / 2, side / 2), state, colour, font, "mm", stroke_width=side // 50)
    return tile


def _icon(side: int, logo_version: str) -> Image.Image:
    if logo_version:
        logo = Image.open(BytesIO(chosen.icon(logo_version, "192")))
        return logo.resize((side, side), Image.Resampling.LANCZOS)
    return _rounded(_square("F", side * 4), side).resize((side, side), Image.Resampling.LANCZOS)


def _flag(pen: ImageDraw.ImageDraw, side: int) -> None:
    unit = side / 32
    pen.polygon([(x * unit, y * unit) for x, y in ((12, 7), (24, 12), (12, 17))], _CLOTH)
    for box in ((11, 7, 13.2, 25), (8, 23, 18, 25.2)):
        pen.rounded_rectangle([edge * unit for edge in box], unit, _POLE)


def _fits(text: str, font: FreeTypeFont, width: int, most: int) -> bool:
    return " ".join(_wrap(text, font, width, most)) == text


def _wrap(text: str, font: FreeTypeFont, width: int, most: int) -> list[str]:
    """At most `most` rows. The last ends in an ellipsis if some text is left over."""
    rows: list[str] = []
    while text and len(rows) < most:
        ends = range(1, len(text) + 1)
        end = next((n - 1 for n in ends if font.getlength(f"{text[:n]}…") > width), len(text))
        if end < len(text) and " " in text[: end + 1]:
            end = text.rindex(" ", 0, end + 1)
        rows.append(text[:end])
        text = text[end:].lstrip()
    return [*rows[:-1], f"{rows[-1]}…"] if text else rows


def _write(
    pen: ImageDraw.ImageDraw,
    at: tuple[float, float],
    rows: Sequence[str],
    font: FreeTypeFont,
    colour: str,
    bold: int = 0,
    spacing: float = 1.15,
) -> None:
    for number, row in enumerate(rows):
        pen.text(
            (at[0], at[1] + number * font.size * spacing), row, colour, font, stroke_width=bold
        )
