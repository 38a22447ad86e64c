"""Release 1.0.0 itself, from the project's history, is upgraded under an open page."""

import subprocess
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.ops.people import Person, phase, shell
from tests.support.chromium import DESKTOP
from tests.support.postgres import Postgres
from tests.support.programs import need
from tests.support.server import ROOT, Server

RELEASE = "c14d54f"
_GAME = """
import json
from tests.support.games import play_in
play = play_in("{}")
print(json.dumps([play.game.mine_squares(), play.rev]))
"""


@pytest.fixture(scope="module")
def old_code(tmp_path_factory):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy has no history to take the old release from")
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output([need("git"), "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, old_code, tmp_path):
    with Postgres() if request.param == "postgres" else nullcontext() as postgres:
        env = {"DATABASE_URL": postgres.create("site") if postgres else "", "PYTHONPATH": ""}
        with Server(tmp_path, env, cwd=old_code) as server:
            yield server


def test_games_in_play_go_on_and_an_open_page_loses_no_move(browser, server):
    finisher, daily = Person(server.url), Person(server.url)
    while (
        phase(finisher.play_on(finisher.move(finisher.begin("beginner"), "open", (4, 4)), 10))
        != "won"
    ):
        pass
    tried = daily.submit(daily.get("/daily/"), "daily-start").html.squares()
    with browser.new_context(base_url=server.url, **DESKTOP) as context:
        page = context.new_page()
        page.goto("/")
        assert not page.locator("#pause").count()
        page.select_option("#level", "expert")
        page.locator("#s8-20").click()
        expect(page.locator("#status")).to_have_attribute("data-phase", "playing")
        key = next(each["value"] for each in context.cookies() if each["name"] == "sessionid")
        mines, _ = shell(server, _GAME.format(key))
        flags = [page.locator("#s{}-{}".format(*mine)) for mine in mines[:3]]

        flags[0].click(button="right")
        server.kill()
        flags[1].click(button="right")
        expect(page.locator("#alert")).to_contain_text("Your moves are kept")
        server.cwd = ROOT
        server.start()
        flags[2].click(button="right")
        expect(page.locator("#rev")).to_have_value("4")

        page.reload()
        expect(page.locator("#pause")).to_be_visible()
        expect(page.locator("#board [data-state=flagged]")).to_have_count(3)
        assert shell(server, _GAME.format(key)) == [mines, 4]

    assert daily.get().html.squares() == tried
    assert phase(daily.play_on(daily.get(), 40)) == "won"
    assert 'href="/players/' in finisher.get("/scores/?level=beginner").text
