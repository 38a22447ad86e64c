"""A link alone on its line, for which another app has an embed."""

import pytest

from clearfield.hooks import embeds
from comments.models import Comment

from .helpers import HTMX, URL, fill

FIGURE = "<figure>7</figure>"


@pytest.fixture
def public(monkeypatch):
    """The privacy page embeds its `move`, for as long as that is in this set."""
    moves = {"7"}

    def render(request, target):
        move = target.query.get("move")
        return f"<figure>{move}</figure>" if move in moves else None

    monkeypatch.setitem(embeds.registry, "privacy", embeds.Embed(render, ("comments/admin.css",)))
    return moves


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("http://testserver/privacy/?a=1&move=7", 1),
        ("Look:\n [here](/privacy/?move=7) \nwhy?", 1),
        ("> [here](/privacy/?move=7)", 1),
        ("[a](/privacy/?move=7)\n" * 5, 3),
        ("Look at http://testserver/privacy/?move=7", 0),
        ("[a](/privacy/?move=7) [b](/privacy/?move=7)", 0),
        ("http://elsewhere.example/privacy/?move=7", 0),
        ("```\nhttp://testserver/privacy/?move=7\n```", 0),
        ("[a](/privacy/?move=8)\n[b](/nowhere/)\n[c](/)", 0),
    ],
)
def test_only_a_lone_link_to_this_site_is_embedded(ada, public, body, count):
    ada.say(body)

    for page in (ada.get(URL), ada.send(body, preview="1", headers=HTMX)):
        assert page.text.count(FIGURE) == count
        assert page.text.count("admin.css") == min(count, 1)


def test_an_embed_stays_in_its_spoiler_and_goes_with_its_page(ada, public):
    ada.say("||\n[here](/privacy/?move=7)\n||")
    assert FIGURE in ada.get(URL).text.partition("<details>")[2].partition("</details>")[0]

    public.clear()

    assert FIGURE not in ada.get(URL).text + Comment.objects.get().html
    assert ">here</a>" in ada.get(URL).text


def test_a_page_holds_twelve_embeds_at_most(ada, public):
    fill(20, body="[here](/privacy/?move=7)")

    assert ada.get(URL).text.count(FIGURE) == 12
