"""The fonts of preview pictures, and which of them can write a text.

Pillow carries one font, with little more than ASCII. The others are the system's, where it has
them: DejaVu Sans for Latin, Greek, Cyrillic, Hebrew and Arabic, and Noto Sans CJK or WenQuanYi
for Chinese, Japanese and Korean.
"""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import ImageFont, features
from PIL.ImageFont import FreeTypeFont

from clearfield.words.prose import has_right_to_left

__all__: list[str] = []

SYSTEM_FONTS = ("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "wqy-zenhei.ttc", "wqy-microhei.ttc")
_NO_SUCH_CHARACTER = "\U0010ffff"
_LOOKALIKES = {
    **dict(zip("×–—−‐„‚•ØøŁłĐđı", "x----“‘·OoLlDdi", strict=True)),
    **{"ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "⁄": "/", "¿": "", "¡": ""},
}


@dataclass(frozen=True)
class Face:
    path: str = ""  # Pillow's own font has none

    def font(self, size: int) -> FreeTypeFont:
        if self.path:
            return ImageFont.truetype(self.path, size)
        return ImageFont.load_default(size)  # type: ignore[return-value]

    def spell(self, text: str) -> str:
        """The text in the characters that this font has, or "" if that would lose a letter.

        A letter may lose its accent, and a symbol that the font lacks is left out.
        """
        # Without Raqm, Pillow would draw Arabic backwards and with its letters apart.
        if has_right_to_left(text) and not features.check("raqm"):
            return ""
        kept = []
        for character in _tidy(text):
            parts = character if _has(self, character) else _plainer(character)
            if any(part.isalnum() and not _has(self, part) for part in parts):
                return ""
            kept += [part for part in parts if _has(self, part)]
        return " ".join("".join(kept).split())


def best_for(texts: Sequence[str]) -> Face:
    """The first font that loses the fewest of the texts, and then changes the fewest."""

    def harm(face: Face) -> tuple[int, int]:
        pairs = [(text, face.spell(text)) for text in map(_tidy, texts) if text]
        return sum(not spelt for _, spelt in pairs), sum(spelt != text for text, spelt in pairs)

    return min(faces(), key=harm)


@cache
def faces() -> list[Face]:
    found = [Face()]
    for name in SYSTEM_FONTS:
        with suppress(OSError):  # Pillow looks for it in the system's folders
            found.append(Face(str(ImageFont.truetype(name).path)))
    return found


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _plainer(character: str) -> str:
    return "".join(_LOOKALIKES.get(part, part) for part in unicodedata.normalize("NFKD", character))


@lru_cache(maxsize=4096)
def _has(face: Face, character: str) -> bool:
    """Pillow cannot list a font's characters, but it draws every missing one as the same box."""
    return character == " " or _shape(face, character) != _shape(face, _NO_SUCH_CHARACTER)


def _shape(face: Face, character: str) -> tuple[float, bytes]:
    # The basic layout draws an accent by itself, where Raqm would put a dotted circle under it.
    font = face.font(16).font_variant(layout_engine=ImageFont.Layout.BASIC)
    return font.getlength(character), bytes(font.getmask(character))
