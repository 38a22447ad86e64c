from io import BytesIO

import pytest
from PIL import Image

from clearfield.web import cards, fonts
from tests.support.programs import go_without


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "faces", lambda: [fonts.Face()])


def opened(*args, **kwargs):
    return Image.open(BytesIO(cards.png(*args, **kwargs)))


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Café — Straße, 9 × 9", "Cafe - Strasse, 9 x 9"),
        ("Won 🎉 at\nlast", "Won at last"),
        ("扫雷入门", ""),
        ("3BV и скорость", ""),
    ],
)
def test_text_is_drawn_in_the_fonts_letters_or_not_at_all(no_system_fonts, text, drawn):
    assert cards.drawable(text) == drawn


@pytest.mark.parametrize(
    ("name", "plainer"), [("Łukasz Müller", "Lukasz Muller"), ("Пётр Ильич", "Петр Ильич")]
)
def test_a_name_is_drawn_as_it_is_where_a_font_has_it(name, plainer):
    if not any("DejaVu" in face.path for face in fonts.faces()):
        go_without("fonts-dejavu-core")

    assert cards.drawable(name) == name
    assert len({cards.png("Won", lines) for lines in ([name], [plainer], [])}) == 3


def test_a_title_that_cannot_be_drawn_gives_way(no_system_fonts):
    assert cards.png("扫雷入门", ["مرحبا"], otherwise="News") == cards.png("News")
    assert cards.png("Other news") != cards.png("News")


@pytest.mark.parametrize("text", ["W" * 200, "Many short words " * 30])
def test_long_text_stays_inside_the_margins(text):
    card = opened(text, [text, text])

    assert card.size == (1200, 630)
    for margin in ((1135, 0, 1200, 610), (0, 575, 1200, 610)):
        assert len(card.crop(margin).getcolors()) == 1


def test_a_drawing_fills_its_slot_and_a_board_keeps_its_shape():
    assert opened("A", drawing=Image.new("RGB", (9, 9), "red")).getpixel((900, 300)) == (255, 0, 0)
    width, height = cards.board(["#F012345678*X!" + "#" * 66] * 4).size
    assert width == 20 * height
