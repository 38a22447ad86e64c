"""What a square says to a screen reader, with no script."""

import re
from html import unescape

from django.utils import translation

from games import markup


def labels(html):
    found = re.findall(r'value="(\d+),(\d+)" aria-label="([^"]*)"', html)
    return {(int(row), int(col)): unescape(label) for row, col, label in found}


def test_a_square_says_its_value_then_what_it_needs_then_its_place():
    said = labels(markup.grid(["1F2#", "112?", "0011"]))

    assert said[0, 0] == "1, done, row 1, column 1"
    assert said[0, 1] == "flagged, row 1, column 2"
    assert said[0, 2] == "2, 1 flag, 2 covered, row 1, column 3"
    assert said[1, 3] == "covered, with a question mark, row 2, column 4"
    assert said[2, 0] == "blank, row 3, column 1"
    assert said[2, 3] == "1, 1 covered, row 3, column 4"


def test_a_cached_row_follows_the_rows_beside_it():
    assert labels(markup.grid(["##", "11"]))[1, 0] == "1, 2 covered, row 2, column 1"
    assert labels(markup.grid(["FF", "11"]))[1, 0] == "1, 2 flags, row 2, column 1"


def test_a_note_comes_before_the_place_and_may_hold_a_quotation_mark():
    html = markup.grid(["1#"], {(0, 0): markup.Note("number", 'the "circled" one')})

    assert labels(html)[0, 0] == '1, 1 covered, the "circled" one, row 1, column 1'


def test_cached_squares_are_kept_apart_by_language(monkeypatch):
    monkeypatch.setattr(markup, "place", lambda row, col: translation.get_language())
    for language in ("ru", "ar"):
        with translation.override(language):
            for html in (markup.grid(["#"], prefix="t"), markup.button(0, 0, "#", prefix="t")):
                assert labels(html)[0, 0].endswith(f", {language}")
