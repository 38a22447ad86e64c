from random import Random

import pytest
from playwright.sync_api import expect

from games.play.notation import Move
from tests.games.replays import foreign
from tests.games.replays.runs import finished, wander
from tests.support.audit import axe_violations, scrolls_sideways
from tests.support.boards import layout
from tests.support.games import laid

PATTERN = "*.*.... *.*.... ....*.. .....*. ......*"


@pytest.mark.parametrize("script", [True, False])
def test_an_uploaded_loss_is_reviewed_and_its_last_moment_played_again(new_page, script):
    page = new_page(phone=True, script=script)
    replay = foreign.evf(layout(PATTERN), foreign.clicks("l4,0 l0,0"))
    page.goto("/import/")
    file = {"name": "game.evf", "mimeType": "application/octet-stream", "buffer": replay}
    page.get_by_label("Choose a replay").set_input_files(file)

    page.get_by_role("button", name="Review this game").click()
    page.get_by_role("link", name="Show me").click()

    expect(page.locator("[data-verdict=needless-guess] [data-mark=safe]")).to_be_in_viewport()
    page.get_by_role("button", name="Try this moment").click()
    expect(page.locator("#status")).to_have_attribute("data-phase", "playing")
    expect(page.locator("#board [data-state=covered]")).to_have_count(21)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_review_with_every_kind_of_moment_is_accessible_at_320_pixels(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    play = laid("expert")
    moves = [Move("open", 0, 0), *list(wander(play.game.open(0, 0), Random(1), 1))[:12]]
    runs = [finished(moves, play, gap=4000), finished("o4,0 o1,1 o0,6 o1,0", PATTERN)]

    for run in runs:
        page.goto(run.get_absolute_url() + "review/")
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)
